// The settings that must follow when the rule, or the shape of the cells, is changed.
import { wordsOf } from './options.mjs';
import { namedPiece } from './piece.mjs';
import { SETTINGS, withSettings } from './setup.mjs';

/** @import { Catalogue } from './catalogue.mjs' */
/** @import { Setup } from './setup.mjs' */

/** An emptied field is still the user's rule, and must not fill with the catalogue's again. */
export const EMPTY_RULE = '\n';

/**
 * Undefined if the rule has no key `hex`, and '' while its value is no layout.
 * @param {string} yaml
 */
function layoutOf(yaml) {
  const layout = /^hex: *["']?([\w-]*)/m.exec(yaml)?.[1];
  return layout && (SETTINGS.hex.test(layout) ? layout : '');
}

/**
 * The parameters that the new text does not mention are dropped, and the cells take its shape.
 * @param {Setup} setup
 * @param {string} yaml
 */
export function withRuleText(setup, yaml) {
  const params = wordsOf(namedPiece(setup).param ?? '');
  const kept = params.filter((param) => yaml.includes(param.split('=')[0]));
  const layout = layoutOf(yaml);
  const isSame = layout === layoutOf(setup.settings.yaml || yaml);
  return withSettings(setup, {
    yaml,
    betza: '',
    xbetza: '',
    param: kept.length && kept.length === params.length ? setup.settings.param : kept.join(' '),
    hex: (layout !== undefined && isSame && setup.settings.hex) || (layout ?? ''),
  });
}

/**
 * A bundled piece gives way to its like on the other shape, or else to the wazir.
 * @param {Setup} setup
 * @param {string} hex A layout, or '' for squares.
 * @param {Catalogue} catalogue
 */
export function withShape(setup, hex, { rules }) {
  const old = setup.settings;
  if (Boolean(hex) === Boolean(old.hex)) return withSettings(setup, { hex });
  /** @param {string} rule */
  const likeOf = (rule) =>
    [rule.replace(/^hex-/, ''), 'wazir']
      .map((name) => (hex ? `hex-${name}` : name))
      .find((name) => rules.has(name));
  const [guard, others] = [old.guard, old.piece].map((entries) =>
    entries.replace(/(?<=\S=)\S+/gu, (rule) => likeOf(rule) ?? rule),
  );
  const piece = {
    rule: likeOf(old.rule),
    yaml: '',
    xbetza: '',
    param: '',
    state: '',
    'end-state': '',
  };
  return withSettings(setup, {
    hex,
    ...piece,
    guard,
    piece: others,
    game: '',
    safe: guard && old.safe,
  });
}
