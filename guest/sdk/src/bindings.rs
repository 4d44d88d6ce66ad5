//! What wit-bindgen makes of `wit/world`.
#![allow(missing_docs)]

wit_bindgen::generate!({
    path: "../../wit/world",
    world: "host",
    additional_derives: [PartialEq, serde::Serialize, serde::Deserialize],
    generate_unused_types: true,
});

pub mod lifecycle {
    wit_bindgen::generate!({
        path: "../../wit/world",
        world: "plugin-exports",
        pub_export_macro: true,
        export_macro_name: "export_lifecycle_interface",
        with: { "tickloom:world/types@0.1.0": crate::bindings::tickloom::world::types },
    });
}

pub mod mechanic {
    wit_bindgen::generate!({
        path: "../../wit/world",
        world: "mechanic-exports",
        pub_export_macro: true,
        export_macro_name: "export_mechanic_interface",
        with: { "tickloom:world/types@0.1.0": crate::bindings::tickloom::world::types },
    });
}

pub mod observer {
    wit_bindgen::generate!({
        path: "../../wit/world",
        world: "observer-exports",
        pub_export_macro: true,
        export_macro_name: "export_observer_interface",
        with: { "tickloom:world/types@0.1.0": crate::bindings::tickloom::world::types },
    });
}
