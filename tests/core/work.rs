//! Addresses that are costly to judge get a named refusal, and ordinary ones never do.

use crate::{codes, inspect};
use url_lens::{Code, Finding, ListOptions, Operation, Row, Verdict, read_list, run_list};

/// A host of 100 labels with 255 readings each.
fn costly_address(number: usize) -> String {
    format!("https://{}a{number}.example/", "a00000000.".repeat(100))
}

fn carrying(addresses: impl Iterator<Item = String>) -> String {
    let params: Vec<String> = addresses.map(|address| format!("u={address}")).collect();
    format!("https://example.com/?{}", params.join("&"))
}

fn has_work_limit(findings: &[Finding]) -> bool {
    findings.iter().any(|one| one.code == Code::WorkLimit)
}

fn rows_of(lines: &[String], operation: Operation) -> Vec<Row> {
    let mut options = ListOptions::default();
    options.operation = operation;
    run_list(&read_list(&lines.join("\n"), &options).entries, &options)
}

#[test]
fn a_link_that_was_not_wholly_judged_gets_a_caution() {
    let report = inspect(&carrying((0..200).map(costly_address)));
    assert_eq!(report.verdict, Verdict::Caution);
    assert_eq!(report.findings[0].code, Code::WorkLimit);
    // An address that was left unjudged is called neither deceptive nor plain.
    assert!(!codes(&report.findings).contains("deceptive_inside"));
    assert_eq!(report.nested.len(), 200);
    assert_eq!(report.nested[199].layer.verdict, None);

    let next = inspect("https://example.com/");
    assert_eq!((next.verdict, &*codes(&next.findings)), (Verdict::None, ""));
}

#[test]
fn costly_padding_hides_no_false_host() {
    let padding = carrying((0..200).map(costly_address));
    let link = padding.replace("https://example.com/", "https://pаypal.com/");
    assert_eq!(inspect(&link).verdict, Verdict::Danger);

    let wrapper = "https://www.google.com/url?q=https://pаypal.com/&";
    let link = padding.replace("https://example.com/?", wrapper);
    assert_eq!(inspect(&link).verdict, Verdict::Danger);
}

#[test]
fn values_that_only_look_like_addresses_count_too() {
    let padding = "u=a.b/c&".repeat(200_000);
    let report = inspect(&format!("https://example.com/?{padding}"));
    assert_eq!(report.findings[0].code, Code::WorkLimit);

    let link = format!("https://www.google.com/url?q=https://pаypal.com/&{padding}");
    assert_eq!(inspect(&link).verdict, Verdict::Danger);
}

#[test]
fn the_addresses_of_a_text_share_one_budget() {
    let sentences: Vec<String> = (0..200)
        .map(|number| format!("see {}", costly_address(number)))
        .collect();
    let report = inspect(&sentences.join(" "));
    assert!(has_work_limit(&report.findings));
    assert_eq!(report.candidates[0].verdict, Verdict::None);
    assert_eq!(report.candidates[199].verdict, Verdict::Caution);
}

#[test]
fn a_text_of_many_addresses_is_held_against_many_ends_within_the_budget() {
    let targets: Vec<String> = (0..400)
        .map(|number| format!("q=https://a00000000.example/{number}"))
        .collect();
    let shown: Vec<String> = (0..200)
        .map(|number| format!("https://b00000000.example/{number}"))
        .collect();
    let mut options = url_lens::InspectOptions::default();
    options.link_text = Some(shown.join(" "));
    let link = format!("https://www.google.com/url?{}", targets.join("&"));
    let report = url_lens::inspect(&link, &options);
    assert!(codes(&report.findings).contains("link_text_mismatch"));
    assert!(has_work_limit(&report.findings));
}

#[test]
fn each_row_past_the_budget_says_so_and_keeps_its_conversion_and_its_mask() {
    let mut lines: Vec<String> = (0..200).map(costly_address).collect();
    lines.push("https://ana:hunter2@example.com/a%20b".to_owned());
    let rows = rows_of(&lines, Operation::Decode);
    assert_eq!(rows.len(), lines.len());
    assert!(!has_work_limit(&rows[0].findings));

    let last = &rows[200];
    assert!(has_work_limit(&last.findings));
    assert_eq!((last.verdict, &last.site), (Some(Verdict::Caution), &None));
    let decoded = "https://ana:hunter2@example.com/a b";
    assert_eq!(last.result.as_deref(), Some(decoded));
    assert!(!last.masked.as_ref().unwrap().text.contains("hunter2"));
}

#[test]
fn a_long_list_of_wrapped_links_and_international_names_is_judged_to_its_end() {
    // Together these take more than `limits::WORK`, and each takes less than its share.
    let pair = [
        "https://www.google.com/url?q=https://www.example.com/news/today",
        "пример-сайта.рф",
    ];
    let lines: Vec<String> = pair.repeat(25_000).into_iter().map(String::from).collect();
    let rows = rows_of(&lines, Operation::Clean);
    assert_eq!(rows[49_998..], rows[..2]);
}
