/**
 * Runs in the page before its own scripts. Records how often each canvas is painted and the
 * text on its latest picture, and adds `pixelsOf`.
 */
export function installProbe() {
  const proto = CanvasRenderingContext2D.prototype;
  const { reset, fillText } = proto;
  proto.reset = function () {
    this.canvas.paints = (this.canvas.paints ?? 0) + 1;
    this.canvas.labels = [];
    reset.call(this);
  };
  proto.fillText = function (text, x, y) {
    const ink = this.measureText(text);
    this.canvas.labels?.push({
      text,
      left: x - ink.actualBoundingBoxLeft,
      right: x + ink.actualBoundingBoxRight,
      top: y - ink.actualBoundingBoxAscent,
      bottom: y + ink.actualBoundingBoxDescent,
    });
    fillText.call(this, text, x, y);
  };

  /** A hash of the picture, and how many colours it has. */
  window.pixelsOf = (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const colors = new Set();
    let hash = 0;
    for (const pixel of new Int32Array(data.buffer)) {
      hash = (Math.imul(hash, 31) + pixel) | 0;
      if (pixel !== 0 && colors.size < 100) colors.add(pixel);
    }
    return { hash, colors: colors.size };
  };
}

/** Runs in the page. The controls of a figure that change no pixel, wherever they are put. */
export async function findDeadControls(root) {
  const live = await root.parentElement.live;
  const tries = [...document.querySelectorAll(`[data-try="${root.id}"]`)];
  // A mistake may show only in a special case, which the prose then has a button for.
  const setUps = [{}, ...tries.map((button) => JSON.parse(button.dataset.set))];
  const picture = (time) => {
    live.model.seek(time);
    live.draw();
    return pixelsOf(live.canvas).hash;
  };
  const enter = (input, value) => {
    if (input.type === 'range') input.value = value;
    else input.click();
    input.dispatchEvent(new Event('input', { bubbles: true }));
  };

  function changesPixels(input, value) {
    return setUps.some((setUp) =>
      [0.6, 1, 0.25].some((share) => {
        live.show(setUp, 0);
        if (input.type === 'radio' && input.checked) {
          enter(root.querySelector(`[name="${input.name}"]:not(:checked)`));
        }
        const time = share * (live.figure.kind === 'scene' ? 4 : live.model.duration);
        const before = picture(time);
        enter(input, value);
        return picture(time) !== before;
      }),
    );
  }

  const inputs = [...root.querySelectorAll('input[data-control]')];
  const dead = inputs.filter(
    (input) => ![input.min, input.max].some((end) => changesPixels(input, end)),
  );
  return dead.map(
    (input) => `${input.dataset.control} ${input.type === 'radio' ? input.value : ''}`,
  );
}

/** Runs in the page. What is wrong with a figure's picture at the ends of its controls. */
export async function findBadPictures(root) {
  const live = await root.parentElement.live;
  const { width, height } = live.canvas.getBoundingClientRect();
  const setUps = [{}];
  for (const [name, control] of Object.entries(live.figure.controls)) {
    const values = control.kind === 'slider' ? [control.min, control.max] : (control.options ?? []);
    const special =
      control.kind === 'toggle' ? [!control.value] : (control.snap?.(live.initial) ?? []);
    for (const value of [...values, ...special]) setUps.push({ [name]: value });
  }
  for (const button of document.querySelectorAll(`[data-try="${root.id}"]`)) {
    setUps.push(JSON.parse(button.dataset.set));
  }

  function faultsNow() {
    const { labels } = live.canvas;
    const faults = pixelsOf(live.canvas).colors < 20 ? ['blank'] : [];
    const isBroken = Object.values(live.model.params).some((param) => param.broken);
    const texts = [root.querySelector('.readouts').textContent, ...labels.map(({ text }) => text)];
    if (!isBroken && /NaN|Infinity|undefined|[{}]/.test(texts.join())) faults.push(texts.join());
    labels.forEach((a, index) => {
      if (a.left < 0 || a.top < 0 || a.right > width || a.bottom > height)
        faults.push(`"${a.text}" is cut off`);
      for (const b of labels.slice(0, index)) {
        const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        if (meet) faults.push(`"${a.text}" covers "${b.text}"`);
      }
    });
    for (const readout of root.querySelectorAll('[data-readout]')) {
      if (readout.scrollWidth > readout.clientWidth + 6)
        faults.push(`"${readout.textContent}" spills`);
    }
    return faults;
  }

  return setUps.flatMap((setUp) => {
    live.show(setUp, 0);
    const times = live.model.duration > 0 ? [undefined, 0, live.model.duration] : [undefined];
    return times.flatMap((time) => {
      live.model.seek(time);
      live.draw();
      return faultsNow().map((fault) => `${JSON.stringify(setUp)} at ${time ?? 'rest'}: ${fault}`);
    });
  });
}
