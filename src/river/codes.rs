//! Short names for a cast, for labels that have no room for the long ones.

use super::puzzle::Puzzle;

impl Puzzle {
    /// A different code for each member: its initials, with more letters where those are alike.
    /// `farmer` is `F`, `red wife` is `RW`, and `sack 12` is `S12`.
    pub fn codes(&self) -> Vec<String> {
        let names = Vec::from_iter(self.cast().iter().map(|member| member.name.as_str()));
        let mut codes = Vec::from_iter(names.iter().map(|name| abbreviate(name, 1)));
        for letters in 2..=5 {
            let clashes = |code: &String| codes.iter().filter(|other| *other == code).count() > 1;
            let clashing = Vec::from_iter((0..codes.len()).filter(|&index| clashes(&codes[index])));
            for index in clashing {
                let name = names[index];
                codes[index] =
                    if letters < 5 { abbreviate(name, letters) } else { name.to_owned() };
            }
        }
        codes
    }
}

fn abbreviate(name: &str, letters: usize) -> String {
    let mut code = String::new();
    for word in name.split(|c: char| !c.is_alphanumeric()) {
        let mut start = word.chars().take_while(|c| !c.is_ascii_digit()).take(letters);
        code.extend(start.next().into_iter().flat_map(char::to_uppercase));
        code.extend(start);
        code.extend(word.chars().filter(char::is_ascii_digit));
    }
    if code.is_empty() { name.to_owned() } else { code }
}
