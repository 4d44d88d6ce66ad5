//! Mobs that overlap push each other apart.

use crate::mob::Mob;
use crate::rules::Rules;
use tickloom_sdk::{Vec3, math};

/// A square of the grid is 2^this blocks wide.
const SQUARE_BITS: i32 = 1;
/// The squares along each side of the grid, which wraps around.
const SIDE: i32 = 64;
/// So many others in its box cram a mob.
const CRAMMED: u32 = 24;
const NONE: u32 = u32::MAX;

/// The mobs, by the square of their centre.
pub struct Crowd {
    /// For each square, the index of its first mob.
    first: Vec<u32>,
    /// By index.
    members: Vec<Member>,
    /// Half the width of the widest.
    widest: f64,
}

/// All that others need to know of a mob to push it.
#[derive(Clone, Copy)]
struct Member {
    pos: Vec3,
    half_width: f64,
    /// Below its feet if it cannot be pushed.
    top: f64,
    square: u32,
    /// The next mob in that square.
    next: u32,
}

impl Member {
    #[inline(always)]
    fn new(mob: &Mob, next: u32) -> Self {
        let top =
            if mob.is_alive() && !mob.is_climbing() { mob.pos.y + f64::from(mob.height) } else { f64::MIN };
        let square = square(math::floor(mob.pos.x) >> SQUARE_BITS, math::floor(mob.pos.z) >> SQUARE_BITS);
        Self { pos: mob.pos, half_width: f64::from(mob.width / 2.0), top, square, next }
    }
}

impl Default for Crowd {
    fn default() -> Self {
        Self { first: vec![NONE; (SIDE * SIDE) as usize], members: Vec::new(), widest: 0.0 }
    }
}

impl Crowd {
    /// Sorts the mobs anew.
    pub fn gather(&mut self, mobs: &[Mob]) {
        for member in self.members.drain(..) {
            self.first[member.square as usize] = NONE;
        }
        self.widest = 0.0;
        for (index, mob) in (0..).zip(mobs) {
            let member = Member::new(mob, NONE);
            self.members.push(Member {
                next: std::mem::replace(&mut self.first[member.square as usize], index),
                ..member
            });
            if member.half_width > self.widest {
                self.widest = member.half_width;
            }
        }
    }

    /// Keeps up with a mob that has had its turn.
    #[inline]
    pub fn follow(&mut self, index: usize, mob: &Mob) {
        let old = self.members[index];
        let mut new = Member::new(mob, old.next);
        if new.square != old.square {
            let mut earlier = self.first[old.square as usize];
            if earlier == index as u32 {
                self.first[old.square as usize] = old.next;
            } else {
                while self.members[earlier as usize].next != index as u32 {
                    earlier = self.members[earlier as usize].next;
                }
                self.members[earlier as usize].next = old.next;
            }
            new.next = std::mem::replace(&mut self.first[new.square as usize], index as u32);
        }
        self.members[index] = new;
    }

    /// Has one mob push the others, and says whether they cram it.
    #[inline(never)]
    pub fn push(&self, mobs: &mut [Mob], index: usize, rules: &Rules) -> bool {
        let mob = &mobs[index];
        if !mob.is_alive() {
            return false;
        }
        let (pos, top, is_pushable) = (mob.pos, mob.pos.y + f64::from(mob.height), !mob.is_climbing());
        let reach = f64::from(mob.width / 2.0) + rules.push_reach;
        let span = |centre: f64| {
            let [first, last] =
                [-1.0, 1.0].map(|side| math::floor(centre + side * (reach + self.widest)) >> SQUARE_BITS);
            first..(last + 1).min(first + SIDE)
        };
        let (mut recoil, mut overlapping, rows) = (Vec3::ZERO, 0, span(pos.z));
        for x in span(pos.x) {
            for z in rows.clone() {
                let mut next = self.first[square(x, z) as usize] as usize;
                while let Some(member) = self.members.get(next) {
                    let (other, offset, apart) = (next, member.pos - pos, reach + member.half_width);
                    next = member.next as usize;
                    if (offset.x.abs() < apart)
                        & (offset.z.abs() < apart)
                        & (member.pos.y < top)
                        & (member.top > pos.y)
                        & (other != index)
                    {
                        overlapping += 1;
                        let (other, push) = (&mut mobs[other], push_along(offset));
                        recoil = recoil - push;
                        if other.is_moved() && push != Vec3::ZERO {
                            (other.velocity, other.is_resting, other.is_changed) =
                                (other.velocity + push, false, true);
                        }
                    }
                }
            }
        }
        if is_pushable {
            mobs[index].velocity = mobs[index].velocity + recoil;
        }
        rules.crams && overlapping >= CRAMMED
    }
}

#[inline]
fn push_along(Vec3 { x, z, .. }: Vec3) -> Vec3 {
    let apart = if x.abs() > z.abs() { x.abs() } else { z.abs() };
    if apart < 0.01 {
        return Vec3::ZERO;
    }
    Vec3::new(x, 0.0, z) * (0.05 / if apart > 1.0 { apart } else { apart.sqrt() })
}

#[inline(always)]
fn square(x: i32, z: i32) -> u32 {
    ((x & (SIDE - 1)) * SIDE + (z & (SIDE - 1))) as u32
}
