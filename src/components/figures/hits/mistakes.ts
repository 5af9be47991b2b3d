import { mistakes } from '~/components/figure/kit.ts';
import { sweptHit } from '~/sim/index.ts';
import { endlessStep, endPointOnly } from '~/sim/mistakes/hits.ts';
import { lanesFigure, PACE, shootLanes } from './_lanes.ts';

export default lanesFigure(
  { ...PACE, mistake: mistakes(sweptHit, { endPointOnly, endlessStep }) },
  (params) => shootLanes(params, params.mistake.run),
);
