//! The kinds of structure, as people type them.

use tickloom_manifest::text::suggest;
use tickloom_world::Structure;

pub(crate) fn structure_kind(text: &str) -> Result<String, String> {
    let kind = match &*Structure::kind_of(&text.replace(' ', "_")) {
        "nether_fortress" => "fortress".to_owned(),
        "ocean_monument" => "monument".to_owned(),
        "outpost" => "pillager_outpost".to_owned(),
        kind => kind.to_owned(),
    };
    if kind.contains(':') || Structure::kinds().any(|known| known == kind) {
        return Ok(kind);
    }
    Err(format!("unknown structure `{kind:.100}`; {}", suggest(&kind, Structure::kinds())))
}
