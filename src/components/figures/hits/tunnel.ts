import { toggle } from '~/components/figure/kit.ts';
import { sweptHit } from '~/sim/index.ts';
import { endPointOnly } from '~/sim/mistakes/hits.ts';
import { lanesFigure, PACE, shootLanes } from './_lanes.ts';

export default lanesFigure({ ...PACE, swept: toggle() }, (params) =>
  shootLanes(params, params.swept ? sweptHit : endPointOnly),
);
