//! The stored forms of this crate's types.

use crate::{Answer, EntityName, Figure, Kind, Overlay, PhaseTally, Shape, StandIn};
use tickloom_formats::{stored, v2};

stored! { struct Kind as v2::Kind { plugin, name, fields } }
stored! { struct EntityName as v2::EntityName { id, kind, number } }
stored! { struct Answer as v2::Answer { lines, measures, overlays, documents } }
stored! { struct Overlay as v2::Overlay { plugin, name, shapes } }
stored! { struct Shape as v2::Shape { figure, a, b, label, weight } }
stored! { enum Figure as v2::Figure { Point, Line, Box } }
stored! { struct PhaseTally as v2::PhaseTally { ticks, changes } }
stored! { struct StandIn as v2::StandIn { plugin, block, taken_for, count } }
