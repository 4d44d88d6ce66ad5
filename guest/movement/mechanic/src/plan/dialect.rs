//! Mothball is an app and a bot, and each has words that the other lacks.

/// Words of one dialect only.
const OF_APP: &str =
    "wall xwall blocks xblocks taps xposs xzposs addx addz addposx addposz addvx addvz func function";
const OF_BOT: &str = "zbwmm zinv speedreq xspeedreq xzbwmm xzinv xzspeedreq outzb outxb outzmm outxmm speedvec vector \
    b mm qa qt def rep setv setpos xz posx posz rotation ss setvec or";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// The words of both. `docs/mothball.md` says whose reading holds where they clash.
    Both,
    App,
    Bot,
}

impl Dialect {
    pub fn named(name: &str) -> Self {
        match name {
            "app" => Self::App,
            "bot" => Self::Bot,
            _ => Self::Both,
        }
    }

    pub fn name(self) -> &'static str {
        ["both", "app", "bot"][self as usize]
    }

    /// The dialect that has a word, other than a movement word.
    pub fn of_word(word: &str) -> Self {
        let lists = |words: &str| words.split(' ').any(|listed| listed == word);
        [(OF_APP, Self::App), (OF_BOT, Self::Bot)]
            .into_iter()
            .find(|(words, _)| lists(words))
            .map_or(Self::Both, |it| it.1)
    }
}
