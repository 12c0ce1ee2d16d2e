//! Putting a fraction in lowest terms, even one of twenty thousand digits.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_rational::Ratio;
use num_traits::{ToPrimitive, Zero};

pub fn lowest_terms(part: &BigUint, whole: &BigUint) -> Ratio<BigUint> {
    let common = common_factor(whole.clone(), part.clone());
    Ratio::new_raw(part / &common, whole / &common)
}

/// Lehmer's method. `num`'s own sheds a bit or two with each pass over the numbers, and this
/// sheds sixty. It needs `larger >= smaller`.
fn common_factor(mut larger: BigUint, mut smaller: BigUint) -> BigUint {
    while !smaller.is_zero() {
        if let Some((larger, smaller)) = larger.to_u128().zip(smaller.to_u128()) {
            return larger.gcd(&smaller).into();
        }
        // Run Euclid's steps on the leading bits, noting each remainder as a mixture of the two.
        let lead = |number: &BigUint| (number >> (larger.bits() - 124)).to_i128().unwrap_or(0);
        let (mut high, mut low) = ([lead(&larger), 1, 0], [lead(&smaller), 0, 1]);
        while low[0] >> 62 > 0 {
            let times = high[0] / low[0];
            (high, low) = (low, std::array::from_fn(|at| high[at] - times * low[at]));
        }
        // Such steps keep the common factors, whether or not the leading bits told the truth.
        let [x, y] = [larger, smaller].map(BigInt::from);
        let mut mixed = [high, low].map(|[_, a, b]| (&x * a + &y * b).into_parts().1);
        mixed.sort();
        [smaller, larger] = mixed;
        if !smaller.is_zero() {
            larger %= &smaller;
            std::mem::swap(&mut larger, &mut smaller);
        }
    }
    larger
}
