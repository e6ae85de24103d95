//! A table of figures, each beside its goal.

#[derive(Default)]
pub struct Goals {
    pub missed: Vec<String>,
}

impl Goals {
    pub fn row(&mut self, work: &str, figure: &str, goal: &str, is_met: bool) {
        println!("| {work} | {figure} | {goal} |");
        self.missed.extend((!is_met).then(|| work.to_owned()));
    }

    pub fn share(
        &mut self,
        work: &str,
        outcomes: impl Iterator<Item = bool>,
        least_percent: usize,
    ) {
        let outcomes = Vec::from_iter(outcomes);
        let (count, all) = (outcomes.iter().filter(|&&it| it).count(), outcomes.len());
        let percent = count * 100 / all.max(1);
        let figure = format!("{count} of {all} ({percent}%)");
        self.row(
            work,
            &figure,
            &format!("{least_percent}%"),
            percent >= least_percent,
        );
    }

    pub fn at_most(&mut self, work: &str, figure: f64, most: f64, unit: &str) {
        self.row(
            work,
            &format!("{figure:.1}{unit}"),
            &format!("{most}{unit}"),
            figure <= most,
        );
    }
}

pub fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures.get(figures.len() / 2).copied().unwrap_or(0.0)
}
