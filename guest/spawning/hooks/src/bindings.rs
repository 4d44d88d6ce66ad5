//! What wit-bindgen makes of `wit/spawning`.
#![allow(missing_docs)]

wit_bindgen::generate!({
    path: ["../../../wit/world", "../../../wit/spawning"],
    world: "tickloom:spawning/spawning-mod",
    additional_derives: [PartialEq, serde::Serialize, serde::Deserialize],
    pub_export_macro: true,
    export_macro_name: "export_hook_interfaces",
    with: { "tickloom:world/types@0.1.0": tickloom_sdk::types },
});
