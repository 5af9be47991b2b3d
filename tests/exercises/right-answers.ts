/** For each exercise, right answers that are written differently from its solution. */
export const rightAnswers = {
  circle: [
    `export const ringPositions = (c, r, n) =>
      Array.from({ length: n }, (_, i) => ({ x: c.x + r * Math.cos(2 * Math.PI * i / n), y: c.y + r * Math.sin(2 * Math.PI * i / n) }));`,
    `function ringPositions(center, radius, count) {
      const [cos, sin] = [Math.cos(6.283185 / count), Math.sin(6.283185 / count)];
      let [x, y] = [radius, 0];
      const points = [];
      for (i = 0; i < count; i++) {
        points.push({ x: center.x + x, y: center.y + y, index: i });
        [x, y] = [x * cos - y * sin, x * sin + y * cos];
      }
      return points;
    }`,
  ],
  aim: [
    `export default function (from, to, speed, fallbackAngle) {
      const same = from.x === to.x && from.y === to.y;
      const angle = same ? fallbackAngle : Math.atan2(to.y - from.y, to.x - from.x);
      return { x: speed * Math.cos(angle), y: speed * Math.sin(angle) };
    }`,
    `interface Point { x: number; y: number }
    class Vector {
      constructor(private parts: number[]) {}
      get x() { return this.parts[0]; }
      get y() { return this.parts[1]; }
    }
    const aimVelocity = (from: Point, to: Point, speed: number, fallbackAngle = 0): Point => {
      to.x -= from.x;
      to.y -= from.y;
      const size = Math.hypot(to.x, to.y);
      if (size < 0.0001) return scale(directionOf(fallbackAngle), speed);
      return new Vector([to.x / size * speed, to.y / size * speed]);
    };`,
  ],
  homing: [
    `const turnToward = (h, d, m) => h + 4 * Math.PI + Math.max(-m, Math.min(m, Math.atan2(Math.sin(d - h), Math.cos(d - h))));`,
    `export function turnToward(heading, desired, maxTurn) {
      let error = desired - heading;
      if (error >= Math.PI) error -= 2 * Math.PI;
      else if (error < -Math.PI) error += 2 * Math.PI;
      return Math.abs(error) <= maxTurn ? desired : heading + Math.sign(error) * maxTurn;
    }`,
  ],
  chase: [
    `function pullToward({ position, velocity }, target, { force, damping, maxSpeed }, dt) {
      const d = normalize(subtract(target, position));
      if (d === null) return velocity;
      const along = dot(velocity, d) + force * dt;
      const across = (d.x * velocity.y - d.y * velocity.x) * Math.exp(-damping * dt);
      const k = Math.min(1, maxSpeed / Math.hypot(along, across));
      return { x: k * (along * d.x - across * d.y), y: k * (along * d.y + across * d.x) };
    }`,
    `const pullToward = (b, t, p, dt) => {
      if (b.position.x === t.x && b.position.y === t.y) return b.velocity;
      const bearing = Math.atan2(t.y - b.position.y, t.x - b.position.x);
      const off = Math.atan2(b.velocity.y, b.velocity.x) - bearing;
      const along = length(b.velocity) * Math.cos(off) + p.force * dt;
      const across = length(b.velocity) * Math.sin(off) / Math.exp(p.damping * dt);
      const [speed, angle] = [Math.min(Math.hypot(along, across), p.maxSpeed), bearing + Math.atan2(across, along)];
      return { x: speed * Math.cos(angle), y: speed * Math.sin(angle) };
    };`,
  ],
  orbit: [
    `function safeSpeed({ position, heading, turnRate }, target) {
      if (!turnRate) return Infinity;
      const [x, y] = [target.x - position.x, target.y - position.y];
      const ahead = x * Math.cos(heading) + y * Math.sin(heading);
      const aside = Math.abs(y * Math.cos(heading) - x * Math.sin(heading));
      return turnRate * (ahead < 0 ? Math.hypot(x, y) / 2 : (x * x + y * y) / (2 * aside));
    }`,
    `export const safeSpeed = (m, t) => {
      const error = Math.min(Math.abs(angleDifference(m.heading, bearing(m.position, t))), Math.PI / 2);
      return m.turnRate > 0 ? m.turnRate * distance(m.position, t) / (2 * Math.sin(error) + 1e-12) : Infinity;
    };`,
  ],
  targets: [
    `const nearestInRange = (from, enemies, range) => enemies
      .map((enemy, index) => ({ ...enemy, index, gap: distance(from, enemy.position) }))
      .filter((each) => each.health > 0 && each.targetable && each.gap <= range)
      .sort((a, b) => a.gap / a.priority - b.gap / b.priority)[0]?.index ?? null;`,
    `function nearestInRange(from, enemies, range) {
      const scores = enemies.map(({ position, health, priority, targetable }) => {
        const squared = (position.x - from.x) ** 2 + (position.y - from.y) ** 2;
        return health > 0 && targetable && squared <= range ** 2 ? squared / priority ** 2 : Infinity;
      });
      const lowest = Math.min(...scores);
      return lowest < Infinity ? scores.indexOf(lowest) : null;
    }`,
  ],
  patterns: [
    `const fanAngles = (n, center, arc) => n === 1 ? [center] : [...Array(n).keys()].map((i) => center - arc / 2 + arc * i / (n - 1));`,
    `function fanAngles(count, center, arc) {
      const angles = new Float32Array(count);
      for (let i = 0; i < count; i++) {
        const angle = center + (count > 1 ? i / (count - 1) - 0.5 : 0) * arc;
        angles[i] = Math.atan2(Math.sin(angle), Math.cos(angle));
      }
      return angles;
    }`,
  ],
  leading: [
    `function interceptTime(p, v, s) {
      const [a, b, c] = [dot(v, v) - s * s, 2 * dot(p, v), dot(p, p)];
      if (c === 0) return 0;
      const root = Math.sqrt(b * b - 4 * a * c);
      const times = Math.abs(a) < 1e-9 ? [-c / b] : [(-b - root) / (2 * a), (-b + root) / (2 * a)];
      const future = times.filter((t) => t > 0 && t < Infinity);
      return future.length ? Math.min(...future) : null;
    }`,
    `export const interceptTime = (offset, velocity, speed) => {
      const gap = length(offset);
      if (gap === 0) return 0;
      const away = dot(offset, velocity) / gap;
      const closing = Math.sqrt(speed ** 2 - (dot(velocity, velocity) - away ** 2)) - away;
      return closing > 0 ? gap / closing : null;
    };`,
  ],
  time: [
    `const tickTimer = (waited, interval, dt) => {
      const shots = Math.floor((waited + dt) / interval);
      return { waited: (waited + dt) % interval, lateness: Array.from({ length: shots }, (_, i) => waited + dt - (i + 1) * interval) };
    };`,
    `function tickTimer(waited, interval, dt) {
      if (waited + dt < interval) return { lateness: [], waited: waited + dt };
      const late = waited + dt - interval;
      const rest = tickTimer(0, interval, late);
      return { lateness: [late, ...rest.lateness], waited: rest.waited };
    }`,
  ],
  hits: [
    `function sweptHit(from, to, center, radius) {
      const [d, f] = [subtract(to, from), subtract(from, center)];
      const [a, b, c] = [dot(d, d), 2 * dot(f, d), dot(f, f) - radius * radius];
      if (c <= 0) return 0;
      const t = (-b - Math.sqrt(b * b - 4 * a * c)) / (2 * a);
      return t >= 0 && t <= 1 ? t : null;
    }`,
    `export function sweptHit(from, to, center, radius) {
      const step = subtract(to, from);
      const touches = (t) => circlesTouch({ x: from.x + step.x * t, y: from.y + step.y * t }, center, radius);
      let inside = Math.max(0, Math.min(1, dot(step, subtract(center, from)) / dot(step, step) || 0));
      if (!touches(inside)) return null;
      let outside = 0;
      while (inside - outside > 1e-7) {
        const middle = (inside + outside) / 2;
        if (touches(middle)) inside = middle;
        else outside = middle;
      }
      return inside;
    }`,
  ],
  swarm: [
    `function turnByProducts(d, to, cos, sin) {
      if (!to.x && !to.y) return d;
      const limit = Math.atan2(sin, cos);
      const angle = Math.atan2(d.y, d.x) + Math.max(-limit, Math.min(limit, Math.atan2(cross(d, to), dot(d, to))));
      return { x: Math.cos(angle), y: Math.sin(angle) };
    }`,
    `const turnByProducts = (d, to, cos, sin) => {
      if (length(to) === 0) return d;
      const wanted = scale(to, 1 / length(to));
      if (dot(d, wanted) > cos) return wanted;
      const s = cross(d, wanted) > 0 ? sin : -sin;
      return { x: d.x * cos - d.y * s, y: d.y * cos + d.x * s };
    };`,
  ],
};
