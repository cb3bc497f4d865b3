use pacman::Pacman;
use pacman::rules::Rules;
use pacman::speed;
use std::collections::HashMap;

fn corridor(fields: &str) -> Pacman {
    let (wall, row) = ("#".repeat(26), ".".repeat(22));
    let script = format!("level\nheading: right\n{fields}\n{wall}\n#@{row}.#\n{wall}\nend");
    shared::play::<Pacman>(&script).unwrap().game().clone()
}

/// The player's speed along a row of dots, as a percentage of 1.25 pixels a tick.
fn measured_speed(mut game: Pacman) -> f64 {
    use shared::Game;
    let mut ticks = 0;
    while game.player.cell.x < 22 {
        game.update(&Default::default(), &mut Default::default());
        ticks += i32::from(game.player.cell.x >= 2);
    }
    20.0 * 8.0 / f64::from(ticks - 1) / 1.25 * 100.0
}

fn blinkys_speed(level: i32, dots: i32) -> i32 {
    let cells = format!("@1{}{}", ".".repeat(dots as usize), "_".repeat(128));
    let rows: String = (0..5)
        .map(|y| format!("#{}#\n", &cells[y * 26..][..26]))
        .collect();
    let wall = "#".repeat(28);
    let script = format!("level\nlevel: {level}\n{wall}\n{rows}{wall}\nend");
    let round = shared::play::<Pacman>(&script).unwrap();
    speed::of_ghost(round.game(), &round.game().ghosts[0])
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn every_level_has_the_arcades_figures() {
    let path = checks::reference_data().join("pacman_levels.tsv");
    let text = std::fs::read_to_string(path).expect("the data has pacman_levels.tsv");
    let mut lines = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    let names: Vec<&str> = lines.next().unwrap().split('\t').collect();
    let mut checked = 0;
    for line in lines {
        let row: HashMap<&str, &str> = names.iter().copied().zip(line.split('\t')).collect();
        let whole = |name: &str| row[name].parse::<i32>().unwrap();
        let ticks = |name: &str| (row[name].parse::<f64>().unwrap() * 60.0).round() as i32;
        // The row for 21 holds for all later levels.
        let last = if whole("level") == 21 {
            24
        } else {
            whole("level")
        };
        for level in whole("level")..=last {
            let rules = Rules::of(level);
            let same =
                |name: &str, ours: i32| assert_eq!(ours, whole(name), "{name}, level {level}");
            let near = |name: &str, fields: String| {
                let ours = measured_speed(corridor(&fields));
                assert!(
                    (ours - f64::from(whole(name))).abs() < 2.0,
                    "{name}, level {level}: {ours}"
                );
            };
            same("fruit_points", rules.fruit_points);
            same("pac_pct", rules.player_speed);
            same("ghost_pct", rules.ghost_speed);
            same("ghost_tunnel_pct", rules.tunnel_speed);
            same("flashes", rules.flashes);
            near("pac_dots_pct", format!("level: {level}"));
            same("ghost_pct", blinkys_speed(level, whole("elroy1_dots") + 1));
            same("elroy1_pct", blinkys_speed(level, whole("elroy1_dots")));
            same("elroy1_pct", blinkys_speed(level, whole("elroy2_dots") + 1));
            same("elroy2_pct", blinkys_speed(level, whole("elroy2_dots")));
            assert_eq!(rules.fright_ticks, ticks("fright_s"), "level {level}");
            if rules.fright_ticks > 0 {
                same("fright_pac_pct", rules.bold_speed);
                same("fright_ghost_pct", rules.frightened_speed);
                near(
                    "fright_pac_dots_pct",
                    format!("level: {level}\nfright: 999"),
                );
            }
            let schedule = [
                "scatter1", "chase1", "scatter2", "chase2", "scatter3", "chase3", "scatter4",
            ];
            assert_eq!(
                rules.schedule,
                schedule.map(|name| ticks(&format!("{name}_s"))),
                "level {level}"
            );
            let fruits = "cherries strawberry peach apple grapes galaxian bell key";
            assert_eq!(
                fruits.split(' ').nth(rules.fruit as usize),
                Some(row["fruit"])
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 24, "the table has a row for each of 21 levels");
}
