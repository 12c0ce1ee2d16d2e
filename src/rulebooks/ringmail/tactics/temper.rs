//! The weights by which the computer judges a move.

#[derive(Clone, Copy, Debug)]
pub struct Temper {
    /// What he adds for getting on with it, so that an even fight is worth having.
    pub keenness: f64,
    /// The chance of catching someone who could just be reached if he stood still.
    pub catching: f64,
    /// The chance of meeting someone who would have to come halfway.
    pub meeting: f64,
    /// The chance of getting onto a flank.
    pub flanking: f64,
    /// The chance that an enemy who stands in the way is still there.
    pub blocking: f64,
    /// What a fight is worth for being a turn away.
    pub later: f64,
    pub fear_of_arrows: f64,
    pub fear_of_stones: f64,
    pub fear_of_charges: f64,
    pub love_of_engines: f64,
    pub love_of_shots: f64,
}

impl Temper {
    pub const SERGEANT: Self = Self {
        keenness: 0.5,
        catching: 0.6,
        meeting: 0.2,
        flanking: 0.3,
        blocking: 0.4,
        later: 0.5,
        fear_of_arrows: 0.5,
        fear_of_stones: 0.1,
        fear_of_charges: 0.15,
        love_of_engines: 0.5,
        love_of_shots: 0.6,
    };

    pub fn tuned(side: crate::table::SideId) -> Self {
        static T: std::sync::LazyLock<[Temper; 2]> = std::sync::LazyLock::new(|| [0, 1].map(|side| {
            let Ok(v) = std::env::var(format!("T{side}")) else { return Temper::SERGEANT };
            let v: Vec<f64> = v.split(',').map(|x| x.parse().unwrap()).collect();
            Temper { keenness: v[0], catching: v[1], meeting: v[2], flanking: v[3], blocking: v[4], later: v[5], fear_of_arrows: v[6], fear_of_stones: v[7], fear_of_charges: v[8], love_of_engines: v[9], love_of_shots: v[10] }
        }));
        T[side.index()]
    }
}
