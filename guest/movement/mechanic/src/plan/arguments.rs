//! Matches a word's arguments, given in order or by name, with its parameters.

use super::syntax::{Call, Fragment, Parsed};

/// Mothball's other names for parameters.
const ALIASES: [(&str, &str); 10] = [
    ("dur", "ticks"),
    ("rot", "yaw"),
    ("spd", "speed"),
    ("sl", "slow"),
    ("duration", "ticks"),
    ("t", "ticks"),
    ("rotation", "yaw"),
    ("r", "yaw"),
    ("s", "slip"),
    ("slowness", "slow"),
];

impl<'a> Call<'a> {
    /// The argument for each parameter. Only the first `in_order` can be given without their names.
    pub fn bind<const N: usize>(
        &self,
        parameters: [&str; N],
        in_order: usize,
    ) -> Parsed<[Option<Fragment<'a>>; N]> {
        let mut bound = [None; N];
        self.bind_into(&parameters, in_order, &mut bound)?;
        Ok(bound)
    }

    /// The same, where every parameter needs an argument.
    pub fn require<const N: usize>(&self, parameters: [&str; N]) -> Parsed<[Fragment<'a>; N]> {
        let bound = self.bind(parameters, N)?;
        match bound.iter().position(Option::is_none) {
            Some(missing) => Err(self.name.error(format!(
                "`{}` is missing; {}",
                parameters[missing],
                self.usage(&parameters, N)
            ))),
            None => Ok(bound.map(|argument| argument.unwrap_or(self.name))),
        }
    }

    pub fn bind_into(
        &self,
        parameters: &[&str],
        in_order: usize,
        bound: &mut [Option<Fragment<'a>>],
    ) -> Parsed<()> {
        let usage = || self.usage(parameters, in_order);
        for &argument in &self.arguments {
            let (index, value) = match argument.assignment() {
                None => {
                    let too_many = || argument.error(format!("this is one argument too many; {}", usage()));
                    (bound[..in_order].iter().position(Option::is_none).ok_or_else(too_many)?, argument)
                }
                Some((name, value)) => {
                    let find = |name: &str| parameters.iter().position(|parameter| *parameter == name);
                    let index = find(name.text)
                        .or_else(|| find(ALIASES.iter().find(|alias| alias.0 == name.text)?.1));
                    (
                        index.ok_or_else(|| {
                            name.error(format!("there is no argument {}; {}", name.quoted(), usage()))
                        })?,
                        value,
                    )
                }
            };
            if bound[index].replace(value).is_some() {
                return Err(argument.error(format!("`{}` is given twice; {}", parameters[index], usage())));
            }
        }
        Ok(())
    }

    fn usage(&self, parameters: &[&str], in_order: usize) -> String {
        if parameters.is_empty() {
            return format!("{} takes no arguments", self.name.quoted());
        }
        let shown = |(index, name): (usize, &&str)| {
            if index < in_order { (*name).to_owned() } else { format!("{name}=") }
        };
        let listed: Vec<_> = parameters.iter().enumerate().map(shown).collect();
        format!("write `{}({})`", self.name.text, listed.join(", "))
    }
}
