use super::*;

/// Of the sums from 3 to 17, these are the ones that divide by none of 3, 5 and 7.
const GOOD_SUMS: [usize; 6] = [4, 8, 11, 13, 16, 17];

#[test]
fn a_thread_joins_two_numbers_with_a_good_sum() {
    for one in 1..=SIZE {
        for other in 1..=SIZE {
            let has_thread = legal_numbers(&[one]).contains(&other);
            assert_eq!(has_thread, one != other && GOOD_SUMS.contains(&(one + other)));
        }
    }
}
