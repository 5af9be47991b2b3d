import { createWorld, stepWorld, type WorldPattern } from '~/sim/index.ts';
import { type Contender, offer } from './contender.ts';

function ours(pattern: WorldPattern): Contender {
  const world = createWorld(pattern);
  return {
    step: () => stepWorld(world),
    outcome() {
      const { count, launched, x, y } = world.emitters[0].pools[0];
      const flights = Array.from({ length: count }, (_, i) => ({
        launched: launched[i],
        x: x[i],
        y: y[i],
      }));
      return { hits: world.hits, flights };
    },
  };
}

offer({ ours });
