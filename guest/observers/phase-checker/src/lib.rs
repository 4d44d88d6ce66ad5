//! Says what the dragon is doing. It keeps no state: the dragon shows its path in its tags.

mod log;

use tickloom_dragon::{DRAGON, announce};
use tickloom_sdk::host::{entities, events, report};
use tickloom_sdk::{Body, Event, Field, Fields, Launch, Observer, Plugin, Result, Vec3, settings};

struct PhaseChecker;

impl Plugin for PhaseChecker {
    fn start(_: &Launch) -> Result<Self> {
        if report::is_read() {
            events::subscribe("phase");
            if settings::flag("walls") {
                events::subscribe("wall");
            }
        }
        Ok(Self)
    }

    fn act(&mut self, tick: u64, command: &str, arguments: &[Field]) -> Result {
        if command == "read-log" {
            return log::read(tick, arguments.value("text").text().unwrap_or_default());
        }
        // Only a dragon that a mechanic moves has a size.
        let dragon = entities::all(DRAGON).into_iter().find(|dragon| dragon.width > 0.0);
        let lines = match dragon {
            None => vec!["There is no dragon.".to_owned()],
            Some(dragon) if command == "showpathnodes" => list_nodes(&dragon),
            Some(dragon) => describe_path(&dragon),
        };
        lines.iter().for_each(|line| announce(tick, line));
        Ok(())
    }
}

impl Observer for PhaseChecker {
    fn observe(&mut self, event: &Event) {
        if event.entity_kind != DRAGON {
            return;
        }
        let text = |name| event.fields.value(name).text().unwrap_or_default();
        let line = if event.kind == "phase" {
            let number = event.fields.value("number").int().map(|number| format!(" (#{number})"));
            let cause = if text("cause").is_empty() { String::new() } else { format!(": {}", text("cause")) };
            format!("The dragon is now in phase {}{}{cause}", text("to"), number.unwrap_or_default())
        } else {
            let [x, y, z] = ["x", "y", "z"].map(|name| event.fields.value(name).float().unwrap_or(0.0));
            let change =
                if event.fields.value("inside").flag() == Some(true) { "is now" } else { "is no longer" };
            format!("The dragon {change} colliding with a wall, at {}", point(Vec3::new(x, y, z)))
        };
        announce(event.tick, &line);
    }
}

fn list_nodes(dragon: &Body) -> Vec<String> {
    let nodes = points(dragon, "PathNodes");
    if nodes.is_empty() {
        return vec!["The dragon has no nodes yet; it fixes them when it first plans a route.".to_owned()];
    }
    let describe = |(number, Vec3 { x, y, z }): (usize, Vec3)| {
        let ring = match number {
            0..12 => "outer ring",
            12..20 => "middle ring",
            20..24 => "inner ring",
            _ => "added by a mod",
        };
        format!("Node {number:>2} is at {x:>4}, {y:>3}, {z:>4} ({ring})")
    };
    nodes.into_iter().enumerate().map(describe).collect()
}

fn describe_path(dragon: &Body) -> Vec<String> {
    let Some(target) = entities::tag(dragon.id, "PathTarget").vec3() else {
        return vec![format!("The dragon is at {}, and has no target.", point(dragon.pos))];
    };
    let nodes = points(dragon, "PathNodes");
    let node_under = |pos: Vec3| nodes.iter().position(|node| (node.x, node.z) == (pos.x, pos.z));
    let mut lines = vec![format!(
        "The dragon is at {}, heading for {}{}, {:.1} blocks away.",
        point(dragon.pos),
        point(target),
        node_under(target).map(|number| format!(" over node {number}")).unwrap_or_default(),
        (target - dragon.pos).length()
    )];
    let name = |pos| node_under(pos).map_or_else(|| point(pos), |number| format!("node {number}"));
    let ahead: Vec<_> = points(dragon, "PathAhead").into_iter().map(name).collect();
    if !ahead.is_empty() {
        lines.push(format!("After that: {}.", ahead.join(", then ")));
    }
    lines
}

fn points(dragon: &Body, tag: &str) -> Vec<Vec3> {
    let numbers = entities::tag(dragon.id, tag);
    numbers.numbers().unwrap_or_default().as_chunks().0.iter().map(|&[x, y, z]| Vec3::new(x, y, z)).collect()
}

fn point(Vec3 { x, y, z }: Vec3) -> String {
    format!("{x:.1}, {y:.1}, {z:.1}")
}

tickloom_sdk::export_observer!(PhaseChecker);
