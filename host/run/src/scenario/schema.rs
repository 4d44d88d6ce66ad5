//! JSON Schemas, with which editors complete scenarios and manifests.

use super::Scenario;
use crate::settings::{HOST, host_settings};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Value as Json, json};
use tickloom_manifest::{Manifest, Setting, Type};
use tickloom_plugins::Plugin;

/// The schema of `plugin.toml`.
pub fn manifest_schema() -> Json {
    derived::<Manifest>()
}

/// The schema of a scenario, with the settings and commands of these plugins. Those of others are let pass.
pub fn scenario_schema(plugins: &[Plugin]) -> Json {
    let manifests = || plugins.iter().map(Plugin::manifest);
    let mut settings = json!({});
    host_settings().iter().for_each(|(name, setting)| declare(&mut settings, name, setting));
    for manifest in manifests() {
        settings["properties"][&manifest.id]["description"] = json!(manifest.description);
        for (name, setting) in &manifest.settings {
            declare(&mut settings["properties"][&manifest.id], name, setting);
        }
    }

    let mut event =
        json!({ "required": ["do"], "oneOf": [{ "required": ["tick"] }, { "required": ["when"] }] });
    HOST.timing.iter().for_each(|(name, setting)| declare(&mut event, name, setting));
    let commands = HOST.commands.iter().chain(manifests().flat_map(|manifest| &manifest.commands));
    let (names, cases): (Vec<_>, Vec<_>) = commands
        .map(|(name, command)| {
            let mut then = json!({ "description": command.help });
            command.arguments.iter().for_each(|(name, argument)| declare(&mut then, name, argument));
            (name, json!({ "if": { "properties": { "do": { "const": name } } }, "then": then }))
        })
        .unzip();
    (event["properties"]["do"]["examples"], event["allOf"]) = (json!(names), json!(cases));

    let mut schema = derived::<Scenario>();
    let keys = &mut schema["properties"];
    let scene = &mut keys["world"]["properties"];
    for (fact, declared) in settings["properties"]["world"]["properties"].as_object().into_iter().flatten() {
        let own = scene[fact].take();
        scene[fact] = if own.is_null() { declared.clone() } else { json!({ "anyOf": [own, declared] }) };
    }
    scene["settings"] = json!({ "$ref": "#/properties/settings" });
    keys["plugins"]["items"]["examples"] = manifests().map(|manifest| manifest.id.as_str()).collect();
    for table in ["stop", "sweep", "search"] {
        keys[table] = settings["properties"][table].clone();
        keys[table]["additionalProperties"] = json!(false);
    }
    keys["settings"] = settings;
    keys["events"] = json!({ "type": "array", "items": event });
    schema
}

/// Draft 7 is the latest that editors of TOML know.
fn derived<T: JsonSchema>() -> Json {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().into()
}

/// Adds a setting to a table's schema, one level for each word of its name.
fn declare(table: &mut Json, name: &str, setting: &Setting) {
    let key = name.split('.').fold(table, |table, word| match word {
        "*" => &mut table["additionalProperties"],
        _ => &mut table["properties"][word],
    });
    key["description"] = json!(setting.help);
    // Text is read as it is after `--set`, so it can stand for anything.
    key["type"] = match setting.kind {
        Type::Flag => json!(["boolean", "string"]),
        Type::Int | Type::Ticks | Type::Seed => json!(["integer", "string"]),
        Type::Float => json!(["number", "string"]),
        Type::Text => json!(["string", "integer", "boolean"]),
        Type::Numbers => json!(["array", "number", "string", "object"]),
        Type::File => json!("string"),
    };
    for (word, limit) in [("minimum", setting.min), ("maximum", setting.max)] {
        limit.into_iter().for_each(|limit| key[word] = json!(limit));
    }
    if !setting.choices.is_empty() {
        key["enum"] = json!(setting.choices);
    }
}
