//! The versions and names of the contract in `wit/`.

use anyhow::{Context, Result};
use semver::Version;

/// The version of the contract that this host serves. It serves the earlier patch versions too.
pub const API_VERSION: Version = Version::new(0, 1, 1);

/// The version that a manifest's `api` means, if this host serves it. `0.1` means 0.1.0.
pub(crate) fn parse(id: &str, api: &str) -> Result<Version> {
    let version = Version::parse(api).or_else(|_| Version::parse(&format!("{api}.0"))).ok();
    let Version { major, minor, .. } = API_VERSION;
    let advice = match &version {
        Some(version) if *version > API_VERSION => "update Tickloom, or get",
        _ => "get",
    };
    version.filter(serves_api).with_context(|| {
        format!(
            "`{id}` was built for API {api}, and this Tickloom serves API {major}.{minor}, up to {API_VERSION}; {advice} a build of it for API {major}.{minor}"
        )
    })
}

/// Whether this host serves a version of the contract.
pub fn serves_api(version: &Version) -> bool {
    (Version::new(API_VERSION.major, API_VERSION.minor, 0)..=API_VERSION).contains(version)
}

/// WIT, or code that names its interfaces, under the version that a project asks for. WIT's tools match
/// versions exactly, and a project names them in its imports.
pub fn with_api_version(text: &str, api: &Version) -> String {
    let relabel = |text: String, patch| {
        let later = Version::new(api.major, api.minor, patch);
        text.replace(&format!("@{later}"), &format!("@{api}"))
            .replace(&format!("@since(version = {later})"), &format!("@since(version = {api})"))
    };
    (api.patch + 1..=API_VERSION.patch).rev().fold(text.to_owned(), relabel)
}

/// `flight` for `tickloom:dragon/flight@0.1.0`.
pub fn short_name(interface: &str) -> &str {
    let name = interface.rsplit('/').next().unwrap_or(interface);
    name.split(['@', '#']).next().unwrap_or(name)
}

/// Whether an interface belongs to the contract that the host itself serves.
pub fn is_of_host(interface: &str) -> bool {
    interface.starts_with("tickloom:world/")
}

/// An interface's name as WIT's text needs it, where any of its words may be a keyword.
pub fn escaped_name(interface: &str) -> String {
    format!("%{}", interface.replace(':', ":%").replace('/', "/%"))
}
