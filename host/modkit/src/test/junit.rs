//! Reports as JUnit XML.

use super::Report;
use anyhow::Result;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use tickloom_formats::TextKind;
use tickloom_manifest::text::printable;

/// What [`junit`] gives.
pub const JUNIT: TextKind = TextKind {
    noun: "report of a mod's tests",
    begins: |text| text.lines().take(2).any(|line| line.starts_with(r#"<testsuites name="tickloom""#)),
};

/// The reports of one mod's tests.
pub fn junit(id: &str, reports: &[Report]) -> Result<String> {
    let case = |Report { name, failures, time, .. }: &Report| {
        let (mut status, message) = match failures {
            Ok(failures) if failures.is_empty() => (TestCaseStatus::success(), String::new()),
            Ok(failures) => (TestCaseStatus::non_success(NonSuccessKind::Failure), failures.join("\n")),
            Err(error) => (TestCaseStatus::non_success(NonSuccessKind::Error), format!("{error:#}")),
        };
        let message = printable(&message);
        status.set_message(message.lines().next().unwrap_or_default()).set_description(&*message);
        let mut case = TestCase::new(name, status);
        case.set_classname(id).set_time(*time);
        case
    };
    let mut suite = TestSuite::new(id);
    suite.add_test_cases(reports.iter().map(case));
    Ok(quick_junit::Report::new("tickloom").add_test_suite(suite).to_string()?)
}
