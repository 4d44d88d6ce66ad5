//! How 26.2 shapes the inputs. The hooks see them as in the earlier versions, so that one mod suits all.

/// What the steps below make of two keys: one short of the nearest f32.
const PLAIN_DIAGONAL: f32 = std::f32::consts::FRAC_1_SQRT_2.next_down();

/// The shaped strafe and forward. Inputs that no keys give, such as a mod's, stay as they are.
#[inline(always)]
pub fn shaped(strafe: f32, forward: f32, sneaking_speed: f32) -> (f32, f32) {
    let size = if forward == 0.0 { strafe.abs() } else { forward.abs() };
    let is_diagonal = strafe.abs() == forward.abs();
    if size == 0.0 || !(is_diagonal || strafe == 0.0 || forward == 0.0) {
        return (strafe, forward);
    }
    let shaped = if size == 0.98 {
        if is_diagonal { PLAIN_DIAGONAL } else { 0.98 }
    } else {
        slowed_input(size, is_diagonal, sneaking_speed)
    };
    let signed = |input: f32| if input == 0.0 { 0.0 } else { shaped.copysign(input) };
    (signed(strafe), signed(forward))
}

#[inline(never)]
fn slowed_input(size: f32, is_diagonal: bool, sneaking_speed: f32) -> f32 {
    let factors = [(1.0, sneaking_speed), (0.2, 1.0), (0.2, sneaking_speed)];
    let known = factors.into_iter().find(|&(item, slow)| slow * item * 0.98 == size);
    known.map_or(size, |(item, slow)| input(is_diagonal, item, slow))
}

/// What each key that is held gives. The last bits depend on every one of these steps.
fn input(is_diagonal: bool, item: f32, slow: f32) -> f32 {
    let keys: f32 = if is_diagonal { 2.0 } else { 1.0 };
    let part = 1.0 / keys.sqrt() * 0.98 * item * slow;
    let length = (part * part * keys).sqrt();
    part * (1.0 / length) * (length * keys.sqrt()).min(1.0)
}

#[test]
fn the_plain_inputs_are_what_the_steps_give() {
    assert_eq!(shaped(0.0, -0.98, 0.3), (0.0, -input(false, 1.0, 1.0)));
    assert_eq!(shaped(0.98, 0.98, 0.3).0, input(true, 1.0, 1.0));
    assert_eq!([input(false, 0.2, 0.3), input(true, 0.2, 0.3)], [0.058_800_004, 0.0588]);
}
