//! Which hooks a compiled mod uses, read from its module.

use crate::{is_of_host, short_name};
use anyhow::Result;
use std::ffi::CStr;
use wasmparser::{Parser, Payload};

/// The parts of the SDK's `Marker`, which says how it comes to be in the module's data.
const MAGIC: &[u8] = b"tickloom:inherit";
const TYPE_BYTES: usize = 16;
const METHOD_BYTES: usize = 64;

/// What a core module says of its hooks.
pub(crate) enum UsedHooks {
    /// A mod made with the SDK exports every hook of its mechanic, and overrides these.
    Overridden(Vec<String>),
    /// Any other mod exports these.
    Exported(Vec<String>),
    /// An observer has none, and a mechanic's are those that it offers.
    NotAMod,
}

pub(crate) fn read(module: &[u8]) -> Result<UsedHooks> {
    let mut hooks = Vec::new();
    let mut markers = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ExportSection(exports) => {
                for export in exports {
                    // `cabi_post_` names a function's clean-up.
                    let name = export?.name.trim_start_matches("cabi_post_");
                    let Some((interface, function)) = name.split_once('#') else { continue };
                    match (is_of_host(interface), short_name(interface)) {
                        (true, "mechanic") => return Ok(UsedHooks::NotAMod),
                        (false, hook) if function == "call" && !hooks.contains(&hook) => hooks.push(hook),
                        _ => {}
                    }
                }
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let windows = segment?.data.windows(MAGIC.len() + TYPE_BYTES + METHOD_BYTES);
                    markers.extend(windows.filter_map(|bytes| {
                        let (implementor, method) = bytes.strip_prefix(MAGIC)?.split_at(TYPE_BYTES);
                        Some((implementor, CStr::from_bytes_until_nul(method).ok()?.to_str().ok()?))
                    }));
                }
            }
            _ => {}
        }
    }
    if hooks.is_empty() {
        return Ok(UsedHooks::NotAMod);
    }
    let hooks = hooks.into_iter().map(str::to_owned);
    let Some(&(exported, _)) = markers.iter().find(|(_, method)| method.is_empty()) else {
        return Ok(UsedHooks::Exported(hooks.collect()));
    };
    let is_overridden = |hook: &String| !markers.contains(&(exported, &hook.replace('-', "_")));
    Ok(UsedHooks::Overridden(hooks.filter(is_overridden).collect()))
}
