//! What wit-bindgen makes of `wit/world`.
#![allow(missing_docs)]

wit_bindgen::generate!({
    path: "../../wit/world",
    world: "host",
    additional_derives: [PartialEq, serde::Serialize, serde::Deserialize],
    generate_unused_types: true,
    with: {
        "tickloom:world/types@0.1.1/vec3": tickloom_math::Vec3,
        "tickloom:world/types@0.1.1/block-pos": tickloom_math::BlockPos,
        "tickloom:world/types@0.1.1/block-box": tickloom_math::BlockBox,
        "tickloom:world/physics@0.1.1/aabb": tickloom_math::Aabb,
    },
});

pub mod lifecycle {
    wit_bindgen::generate!({
        path: "../../wit/world",
        world: "plugin-exports",
        pub_export_macro: true,
        export_macro_name: "export_lifecycle_interface",
        with: { "tickloom:world/types@0.1.1": crate::types },
    });
}

pub mod mechanic {
    wit_bindgen::generate!({
        path: "../../wit/world",
        world: "mechanic-exports",
        pub_export_macro: true,
        export_macro_name: "export_mechanic_interface",
        with: { "tickloom:world/types@0.1.1": crate::types },
    });
}

pub mod observer {
    wit_bindgen::generate!({
        path: "../../wit/world",
        world: "observer-exports",
        pub_export_macro: true,
        export_macro_name: "export_observer_interface",
        with: { "tickloom:world/types@0.1.1": crate::types },
    });
}

pub mod generator {
    wit_bindgen::generate!({
        path: "../../wit/world",
        world: "generator-exports",
        pub_export_macro: true,
        export_macro_name: "export_generator_interface",
    });
}
