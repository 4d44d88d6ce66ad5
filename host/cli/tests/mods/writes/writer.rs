use tickloom_sdk::host::entities;
use tickloom_sdk::{Body, Launch, Mechanic, Plugin, Progress, Result, Step, Value, Vec3, settings};

struct Writer;

impl Plugin for Writer {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self)
    }
}

impl Mechanic for Writer {
    fn advance(&mut self, step: Step) -> Result<Progress> {
        if step.first == settings::int("tick") as u64 {
            write(step.first, &settings::text("kind"), &settings::text("field"), &settings::numbers("value"));
        }
        Ok(Progress { ticks: 1, finished: false })
    }
}

fn write(tick: u64, kind: &str, field: &str, numbers: &[f64]) {
    let (mut body, by) = (entities::all(kind)[0], numbers[0]);
    match field {
        "x" => body.pos.x += by,
        "y" => body.pos.y += by,
        "z" => body.pos.z += by,
        "vx" => body.velocity.x += by,
        "vy" => body.velocity.y += by,
        "vz" => body.velocity.z += by,
        "yaw" => body.yaw += by as f32,
        "pitch" => body.pitch += by as f32,
        "health" => body.health += by as f32,
        "width" => body.width += by as f32,
        "height" => body.height += by as f32,
        "remove" => return entities::remove(tick, body.id),
        "copy" => {
            entities::spawn(&entities::kind(body.id), Body { pos: body.pos + Vec3::new(by, 0.0, 0.0), ..body });
            return;
        }
        tag if numbers.len() > 1 => return entities::set_tag(body.id, tag, &Value::Numbers(numbers.to_vec())),
        tag if by.fract() == 0.0 => return entities::set_tag(body.id, tag, &Value::Int(by as i64)),
        tag => return entities::set_tag(body.id, tag, &Value::Float(by)),
    }
    entities::put(body);
}

tickloom_sdk::export_mechanic!(Writer);
