import { mistakes } from '~/components/figure/kit.ts';
import { interceptTime } from '~/sim/index.ts';
import { distanceOverSpeed, wrongRoot } from '~/sim/mistakes/leading.ts';
import { brokenRange } from './_broken.ts';
import { tipHandle } from './_range.ts';

export default brokenRange(
  tipHandle({ x: 8, y: 30 }),
  mistakes(interceptTime, { distanceOverSpeed, wrongRoot }),
);
