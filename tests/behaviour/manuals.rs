//! `man`, `completions` and `--version`.

use crate::common::{COMMANDS, Desk, assert_contains};

#[test]
fn the_man_page_lists_every_command() {
    let page = Desk::new().run("man").expect(0).out;
    assert_contains(&page, ".TH seabattle 1");
    for command in COMMANDS {
        assert_contains(&page, &format!("seabattle\\-{command}(1)"));
    }
}

#[test]
fn each_command_has_a_man_page_with_its_examples() {
    let desk = Desk::new();
    for command in COMMANDS {
        let page = desk.run(&format!("man {command}")).expect(0).out;
        assert_contains(&page, &format!(".TH seabattle-{command} 1"));
        let (_, examples) = page.split_once("EXAMPLES").expect(command);
        assert_contains(examples, &format!("seabattle {command}"));
    }
    assert_contains(&desk.run("man generate").out, "\\-\\-hide\\-tallies");
}

#[test]
fn each_shell_completes_commands_and_options() {
    let desk = Desk::new();
    for (shell, registration) in [
        ("bash", "complete -F _seabattle"),
        ("zsh", "#compdef seabattle"),
        ("fish", "complete -c seabattle"),
        ("powershell", "Register-ArgumentCompleter"),
        ("elvish", "edit:completion:arg-completer[seabattle]"),
    ] {
        let script = desk.run(&format!("completions {shell}")).expect(0).out;
        assert_contains(&script, registration);
        assert_contains(&script, "hide-tallies");
        for command in COMMANDS {
            assert_contains(&script, command);
        }
    }
    assert_contains(&desk.run("completions dos").expect(2).err, "bash");
}

#[test]
fn the_version_is_the_crates() {
    let run = Desk::new().run("--version").expect(0);
    assert_eq!(run.out, format!("seabattle {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_man_page_keeps_the_lines_of_its_examples() {
    let page = Desk::new().run("man solve").expect(0).out;
    let (_, examples) = page.split_once(".SH EXAMPLES").unwrap();
    assert_contains(examples, ".nf\nseabattle solve puzzle.txt\nseabattle solve CODE\n    # with");
    assert_contains(examples, ".nf\nfleet: 3 2 1 1\n");
    assert_eq!(examples.matches(".nf\n").count(), examples.matches(".fi\n").count());
}

#[test]
fn completions_offer_languages_papers_and_rule_sets_beside_files() {
    let desk = Desk::new();
    for (shell, rules_and_files) in [
        ("bash", "compgen -f -W \"classic "),
        ("zsh", ":{compadd classic "),
        ("fish", "-F -a \"classic"),
    ] {
        let script = desk.run(&format!("completions {shell}")).expect(0).out;
        assert_contains(&script, rules_and_files);
        let words = script.replace("\\t''\n", " ");
        assert_contains(&words, "a5 letter a4");
        assert_contains(&words, "en cs ");
    }
}
