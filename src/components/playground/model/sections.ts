import { type Chosen, type Knob, knob, type Section } from './knob.ts';

const isSwarm = ({ emitter }: Chosen): boolean => emitter?.layout === 'swarm';
const fires = (chosen: Chosen): boolean => !isSwarm(chosen);
const isFan = ({ emitter }: Chosen): boolean => emitter?.layout === 'fan';
const stacks = (chosen: Chosen): boolean => fires(chosen) && chosen.emitter?.stack !== 1;
const sways = (chosen: Chosen): boolean => fires(chosen) && chosen.emitter?.sway !== 0;
const accelerates = ({ bullet }: Chosen): boolean => bullet?.acceleration !== 0;
const homes = ({ bullet }: Chosen): boolean => bullet?.turnRate !== 0;
const splits = ({ emitter, bullet }: Chosen): boolean => emitter?.bullets.at(-1) !== bullet;
const hurts = ({ emitter }: Chosen): boolean => emitter?.foe === 'targets';
const isMortal = ({ target }: Chosen): boolean => !target?.invulnerable;
const moves = ({ target }: Chosen): boolean => target?.path !== 'still';
const hasSpan = (chosen: Chosen): boolean => moves(chosen) && chosen.target?.path !== 'bounce';

function place(
  subject: 'emitter' | 'target' | 'player',
  when: Knob['matters'] = () => true,
): Knob[] {
  return [
    knob(`${subject}.x`, 'x', 'To the right of the centre', { color: 'x', when }),
    knob(`${subject}.y`, 'y', 'Above the centre', { color: 'y', when }),
  ];
}

// biome-ignore format: one knob a line reads as the table that it is
const emitter: Section[] = [
  { title: 'Volley', knobs: [
    knob('emitter.layout', 'Layout', 'A swarm fires no volleys: it keeps a crowd of bullets alive'),
    knob('emitter.population', 'Bullet count', 'How many bullets the swarm keeps alive', { step: 1000, color: 'bullet', when: isSwarm }),
    knob('emitter.count', 'Count', 'Directions in each volley', { fine: 1, color: 'bullet', when: fires }),
    knob('emitter.radius', 'Radius', 'How far from the emitter a bullet starts', { when: fires }),
    knob('emitter.arc', 'Arc', 'The angle from the first bullet of a fan to the last', { when: isFan }),
    knob('emitter.stack', 'Stack', 'Bullets in each direction, each faster than the one before', { color: 'bullet', when: fires }),
    knob('emitter.stackGap', 'Gap', 'How much faster each layer of the stack is', { when: stacks }),
  ] },
  { title: 'Aim', knobs: [
    knob('emitter.foe', 'Against', 'Whom its bullets aim at, home on and hit'),
    knob('emitter.aim', 'Aim', 'A set angle, where the foe is, or where the foe will be', { when: fires }),
    knob('emitter.angle', 'Angle', 'Where it points when fixed, or with nothing to aim at', { when: fires }),
    knob('emitter.spin', 'Spin', 'Turns the aim steadily, which makes spirals', { fine: 1, when: fires }),
    knob('emitter.sway', 'Sway', 'Swings the aim this far to each side', { when: fires }),
    knob('emitter.swayPeriod', 'Period', 'The time of one whole swing', { fine: 0.1, when: sways }),
  ] },
  { title: 'Rhythm', knobs: [
    knob('emitter.interval', 'Interval', 'The time between volleys', { fine: 0.01, when: fires }),
    knob('emitter.delay', 'Delay', 'The time before it starts', { fine: 0.05 }),
    knob('emitter.burst', 'Burst', 'Volleys fired before each rest', { fine: 1, when: fires }),
    knob('emitter.rest', 'Rest', 'Volleys skipped after each burst', { fine: 1, when: fires }),
    knob('emitter.stagger', 'Stagger', 'The time between placing one bullet and the next', { step: 0.005, when: fires }),
    knob('emitter.hold', 'Hold', 'The wait after the last is placed, until all leave together', { step: 0.05, when: fires }),
  ] },
  { title: 'Jitter', knobs: [
    knob('emitter.angleJitter', 'Angle jitter', 'The most that chance turns a bullet', { fine: 0.5, when: fires }),
    knob('emitter.speedJitter', 'Speed jitter', 'The most that chance changes its speed', { step: 0.01, color: 'speed', when: fires }),
    knob('pattern.seed', 'Seed', 'The same seed gives the same run. All emitters share it', { fine: 1 }),
  ] },
  { title: 'Name and place', knobs: [knob('emitter.name', 'Emitter name', 'Shown in the list above'), ...place('emitter', fires)] },
];

// biome-ignore format: one knob a line
const bullet: Section[] = [
  { title: 'Look', knobs: [
    knob('bullet.shape', 'Shape', 'Every shape hits as a circle'),
    knob('bullet.color', 'Colour', 'Each theme has its own shade of it'),
    knob('bullet.size', 'Size', 'The radius that hits', { step: 0.5 }),
    knob('bullet.damage', 'Damage', 'The health that it takes from a target', { fine: 1, color: 'target', when: hurts }),
  ] },
  { title: 'Flight', knobs: [
    knob('bullet.speed', 'Speed', 'Its speed at launch', { fine: 5 }),
    knob('bullet.lifetime', 'Lifetime', 'The time until it vanishes, or splits', { fine: 0.05 }),
    knob('bullet.curve', 'Curve', 'A steady turn', { fine: 1 }),
    knob('bullet.acceleration', 'Accel.', 'How fast its speed changes toward the end speed', { fine: 5 }),
    knob('bullet.endSpeed', 'End speed', 'The speed that it speeds up or slows down to', { fine: 5, when: accelerates }),
  ] },
  { title: 'Split', knobs: [
    knob('bullet.splitCount', 'Pieces', 'How many bullets of the next stage it becomes', { color: 'bullet', when: splits }),
    knob('bullet.splitArc', 'Spread', 'The fan that they leave in. A whole turn makes a ring', { when: splits }),
  ] },
  { title: 'Homing', knobs: [
    knob('bullet.turnRate', 'Turn rate', 'The fastest it turns toward its target. At 0 it does not home', { fine: 5 }),
    knob('bullet.range', 'Range', 'It locks on within this distance', { step: 10, when: homes }),
    knob('bullet.deadZone', 'Dead zone', 'It does not turn for a smaller error', { fine: 0.5, when: homes }),
    knob('bullet.grip', 'Grip', 'It keeps a lock out to its range times this', { step: 0.1, when: homes }),
    knob('bullet.rescan', 'Rescan', 'The time between searches for a better target', { step: 0.05, when: homes }),
    knob('bullet.homingDelay', 'Wait', 'The time from launch to its first search', { step: 0.05, when: homes }),
    knob('bullet.brake', 'Brake rather than orbit', 'It slows for a target inside its turning circle', { when: homes }),
  ] },
];

// biome-ignore format: one knob a line
const target: Section[] = [
  { title: 'Body', knobs: [
    knob('target.radius', 'Radius', 'The radius that bullets hit'),
    knob('target.priority', 'Priority', 'Bullets prefer the least distance ÷ priority', { step: 0.25, color: 'target' }),
    knob('target.untargetable', 'Untargetable', 'Nothing aims or homes at it, though it stops bullets'),
    knob('target.invulnerable', 'Invulnerable', 'It takes no damage'),
    knob('target.health', 'Health', 'The damage that kills it', { fine: 1, color: 'target', when: isMortal }),
    knob('target.respawn', 'Respawn', 'The time until it comes back. At 0 it stays dead', { fine: 0.1, when: isMortal }),
  ] },
  { title: 'Movement', knobs: [
    knob('target.path', 'Path', 'The way that it moves'),
    ...place('target'),
    knob('target.speed', 'Speed', 'Its speed along the path', { step: 5, when: moves }),
    knob('target.angle', 'Angle', 'The way it sets off or, on a circle, where it starts', { when: moves }),
    knob('target.span', 'Span', 'The radius of its circle, or half the length of its line', { when: hasSpan }),
  ] },
];

// biome-ignore format: one knob a line
const player: Section[] = [
  { title: 'Ship', knobs: [
    knob('player.radius', 'Hitbox', 'The radius that bullets hit', { step: 0.5 }),
    knob('player.grazeRadius', 'Graze', 'A bullet that comes this near counts as a graze'),
  ] },
  { title: 'Start', knobs: place('player') },
];

export type Tab = 'emitter' | 'bullet' | 'target' | 'player';

/** The controls under each tab of the panel. */
export const SECTIONS: Readonly<Record<Tab, readonly Section[]>> = {
  emitter,
  bullet,
  target,
  player,
};

/** It sits beside the emitters' list, and not in a section. */
export const MUTE: Knob = knob('emitter.muted', 'Mute', 'It keeps time, but fires nothing');

export const KNOBS: readonly Knob[] = Object.values(SECTIONS)
  .flat()
  .flatMap(({ knobs }) => knobs)
  .concat(MUTE);
