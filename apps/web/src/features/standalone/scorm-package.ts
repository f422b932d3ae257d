// A SCORM 1.2 package: the game's HTML file and a manifest, in a zip.
import { withImplied, hash } from '@orbit-arcade/game-kit';
import { strToU8, zipSync } from 'fflate';
import type { Look } from '../../game-host/look.js';
import { loadEngineIn } from '../../games/contract/listing.js';
import { escapeMarkup } from '../../lib/escape-markup.js';
import { scormText } from '../scorm/messages/index.js';
import type { ShareableGame } from '../word-lists/shareable-game.js';
import { htmlFileOf } from './html-file.js';

/** XML cannot hold these, however they are written. */
const NOT_IN_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

function manifestOf({ listing, title, packed }: ShareableGame, passMark: number): string {
  const name = escapeMarkup(title.replace(NOT_IN_XML, ' ').trim() || listing.texts.title);
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="orbit-arcade-${listing.id}-${hash(packed)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="lesson" identifierref="game">
        <title>${name}</title>
        <adlcp:masteryscore>${passMark}</adlcp:masteryscore>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

/** Grades must be comparable, so whatever the teacher has left open gets its usual setting, unless it is personal. */
async function settledOptions({
  listing,
  options,
  wordsLanguage,
}: ShareableGame): Promise<ShareableGame['options']> {
  const parsed = (await loadEngineIn(listing, wordsLanguage)).parseOptions(options);
  const all = Object.entries(withImplied(listing.options, parsed.ok ? parsed.value : options));
  return Object.fromEntries(all.filter(([name]) => name in options || !listing.options[name]?.isPersonal));
}

export async function scormPackageOf(shareable: ShareableGame, look: Look, passMark: number): Promise<Blob> {
  const scorm = { passMark, scale: shareable.listing.describeScale(shareable.options), texts: scormText };
  const page = await htmlFileOf({ ...shareable, options: await settledOptions(shareable) }, look, scorm);
  const zip = zipSync({
    'imsmanifest.xml': strToU8(manifestOf(shareable, passMark)),
    'index.html': strToU8(page),
  });
  return new Blob([zip], { type: 'application/zip' });
}
