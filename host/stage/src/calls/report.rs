//! `wit/world/report.wit`

use crate::limits::{self, Allowance};
use crate::{Answer, Call, Caller, Level, Note, Overlay, Shape, Stage, Topic, WhatIf, WhatIfKind};
use anyhow::{Result, ensure};
use tickloom_manifest::find_by_pattern;
use tickloom_manifest::text::printable;
use tickloom_world::Value;

impl Stage {
    /// Takes what has been reported since the step began.
    pub fn take_answer(&mut self) -> Answer {
        std::mem::take(&mut self.answer)
    }

    /// `report.say`
    pub fn say(&mut self, caller: Caller, tick: u64, text: &str) -> Result<()> {
        self.spend_line(text)?;
        if !self.recording.text {
            return Ok(());
        }
        let text = printable(text).into_owned();
        if self.step.call == Call::Report {
            self.answer.lines.push(text);
        } else {
            self.push_builtin(caller, "say", &["text"], self.step.clamp(tick), 0, vec![Value::Text(text)]);
        }
        Ok(())
    }

    /// `report.log`
    pub fn log(&mut self, caller: Caller, level: Level, text: &str) -> Result<()> {
        self.spend_line(text)?;
        if level == Level::Warn {
            self.notes.add(&self.config.plugins[caller].manifest.id, Topic::Warning, text, text);
        }
        let level = match level {
            Level::Debug => "debug",
            Level::Info => "info",
            Level::Warn => "warn",
        };
        self.push_builtin(
            caller,
            "log",
            &["level", "text"],
            self.step.first,
            0,
            vec![level.into(), (*printable(text)).into()],
        );
        Ok(())
    }

    /// `report.warn` and `report.assume`
    pub fn note(&mut self, caller: Caller, topic: Topic, key: &str, text: &str) -> Result<()> {
        self.spend_line(text)?;
        self.notes.add(&self.config.plugins[caller].manifest.id, topic, key, text);
        Ok(())
    }

    /// The warnings and assumptions that the plugins have given so far.
    pub fn plugin_notes(&self) -> &[Note] {
        &self.notes.0
    }

    /// `report.measure`
    pub fn measure(&mut self, caller: Caller, name: String, value: f64) -> Result<()> {
        self.ensure_reporting("a measure")?;
        let declared = find_by_pattern(&self.config.plugins[caller].manifest.measures, &name).is_some();
        ensure!(declared, "gave the measure `{name}`; declare it under [measures] in its manifest");
        ensure!(value.is_finite(), "gave {value} as the measure `{name}`, which must be finite");
        limits::check_name(&name, self.answer.measures.len(), "measures")?;
        let name = if self.answer.measures.contains_key(&name) {
            format!("{}.{name}", self.config.id_of(caller))
        } else {
            name
        };
        self.answer.measures.insert(name, value);
        Ok(())
    }

    /// `report.what-if`
    pub fn what_if(&mut self, mut run: WhatIf) -> Result<()> {
        self.ensure_reporting("a what-if")?;
        let Some(limit) = self.recording.what_ifs.map(WhatIfKind::limit) else { return Ok(()) };
        ensure!(self.what_ifs.len() < limit, "went past the limit of {limit} what-ifs");
        ensure!(
            run.settings.len() <= limits::FIELDS,
            "went past the limit of {} settings in a what-if",
            limits::FIELDS
        );
        for word in run.settings.iter().flat_map(|(key, value)| [key, value]).chain([&run.measure]) {
            limits::check_name(word, 0, "what-ifs")?;
        }
        self.spend_line(&run.label)?;
        run.label = printable(&run.label).into_owned();
        self.what_ifs.push(run);
        Ok(())
    }

    /// The other runs that the last report has offered.
    pub fn what_ifs(&self) -> &[WhatIf] {
        &self.what_ifs
    }

    /// `report.wants-document`
    pub fn wants_document(&self, name: &str) -> bool {
        self.recording.documents.iter().any(|wanted| wanted == name)
    }

    /// `report.document`
    pub fn document(&mut self, name: String, text: String) -> Result<()> {
        self.ensure_reporting("a document")?;
        if self.wants_document(&name) {
            self.answer.documents.insert(name, text);
        }
        Ok(())
    }

    /// `report.overlay`
    pub fn overlay(&mut self, caller: Caller, name: String, shapes: Vec<Shape>) -> Result<()> {
        self.ensure_reporting("an overlay")?;
        limits::check_name(&name, self.answer.overlays.len(), "overlays")?;
        let total =
            shapes.len() + self.answer.overlays.iter().map(|overlay| overlay.shapes.len()).sum::<usize>();
        ensure!(total <= limits::SHAPES, "went past the limit of {} shapes in overlays", limits::SHAPES);
        for shape in &shapes {
            limits::check_name(&shape.label, 0, "shapes")?;
            let finite = shape.a.iter().chain(&shape.b).chain(&shape.weight).all(|number| number.is_finite());
            ensure!(finite, "gave a shape in the overlay `{name}` a number that is not finite");
        }
        if self.recording.keeps_overlays() {
            self.answer.overlays.push(Overlay { plugin: self.config.id_of(caller).to_owned(), name, shapes });
        }
        Ok(())
    }

    fn spend_line(&mut self, text: &str) -> Result<()> {
        self.spent.spend(Allowance::Lines, text.lines().count().max(1) as u64)?;
        self.spent.spend(Allowance::TextBytes, text.len() as u64)
    }

    fn ensure_reporting(&self, what: &str) -> Result<()> {
        ensure!(self.step.call == Call::Report, "gave {what} outside `report`");
        Ok(())
    }
}
