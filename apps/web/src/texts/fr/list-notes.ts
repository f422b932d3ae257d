import type { ListWording } from '@orbit-arcade/words/list-wording';
import { count } from './count.js';

const OPEN_IT =
  'Ouvrez-le, copiez les mots et collez-les ici, ou enregistrez-le au format .docx, .xlsx ou CSV.';

function at(line: number, note: string): string {
  return `Ligne ${line}\u00a0: ${note}`;
}

/** The reader gives an excerpt in straight quotes, and several with commas between. */
function quote(text: string): string {
  return text.replace(/"(.*?)"(?=, "|$)/gs, '«\u00a0$1\u00a0»');
}

export const listNotes: ListWording = {
  'not-utf-8': ({ line, encoding }) =>
    at(line, `le fichier n’est pas en UTF-8, il a donc été lu en ${encoding}. Vérifiez les accents.`),
  'one-sheet': ({ sheet, count: sheets }) =>
    `Sur ${sheets} feuilles, seule «\u00a0${sheet}\u00a0» a été lue.`,
  'stray-quote': ({ line }) =>
    at(line, 'un guillemet est mal placé, chaque ligne a donc été lue séparément.'),
  'split-at-spaces': ({ line }) =>
    at(
      line,
      'chaque espace a été lu comme le début d’un nouveau mot. Utilisez des virgules pour garder une expression entière.',
    ),
  'lines-are-phrases': ({ line }) =>
    at(
      line,
      'chaque ligne a été lue comme une seule expression. Séparez les mots distincts par des virgules.',
    ),
  'all-words': ({ line }) => at(line, 'tout a été lu comme des mots, sans définitions.'),
  'run-is-clue': ({ line }) =>
    at(
      line,
      'les mots qui suivent le premier ont été pris pour sa définition. Si ce sont tous des mots à jouer, mettez-en un par ligne.',
    ),
  label: ({ line, text }) => at(line, `${quote(text)} a été pris pour une étiquette et ignoré.`),
  'clue-below': ({ line }) => at(line, 'la ligne sous chaque mot a été prise pour sa définition.'),
  title: ({ line, text }) => at(line, `${quote(text)} a été pris pour un titre et ignoré.`),
  header: ({ line, text }) => at(line, `${quote(text)} a été pris pour un en-tête.`),
  'header-again': ({ line }) => at(line, 'l’en-tête se répète et a été ignoré.'),
  'clue-first': ({ line }) =>
    at(
      line,
      'le texte le plus long vient en premier, il a donc été pris pour la définition, ici et plus bas.',
    ),
  'long-words': ({ line }) =>
    at(
      line,
      'la première colonne a été prise pour les mots, bien que son texte soit plus long que les définitions.',
    ),
  'two-languages': ({ word, clue }) =>
    `Les mots à apprendre ont été pris dans ${quote(word)}, et leurs définitions dans ${quote(clue)}.`,
  'words-or-clues': ({ line }) =>
    at(line, 'le second mot de chaque ligne a été pris pour la définition du premier.'),
  'few-clues': ({ line }) =>
    at(
      line,
      'à partir d’ici, quelques lignes ont été coupées en un mot et une définition, alors que la plupart n’en ont pas.',
    ),
  'maybe-pairs': ({ line }) =>
    at(line, 'chaque ligne a été prise pour un mot, mais une sur deux est peut-être une définition.'),
  'surnames-first': ({ line }) => at(line, 'ce qui précède une virgule a été pris pour un nom de famille.'),
  'maybe-title': ({ line, text }) =>
    at(line, `${quote(text)} a été pris pour une entrée, mais c’est peut-être un titre.`),
  'extra-columns': ({ line }) =>
    at(line, 'les colonnes autres que le mot et sa définition ont été ignorées, ici et plus bas.'),
  'no-word': ({ line, text }) => at(line, `${quote(text)} ne contient aucun mot et a été ignoré.`),
  'no-letter': ({ line, text }) => at(line, `${quote(text)} n’a aucune lettre à deviner et a été ignoré.`),
  'damaged-letter': ({ line, text }) =>
    at(line, `${quote(text)} contient une lettre illisible et a été ignoré.`),
  'word-too-long': ({ line, text, most }) =>
    at(line, `${quote(text)} dépasse ${most} caractères et a été ignoré.`),
  duplicate: ({ line, text, earlier }) =>
    at(line, `${quote(text)} figure déjà à la ligne ${earlier} et a été ignoré.`),
  aside: ({ line, text }) => at(line, `${quote(text)} a été retiré du mot.`),
  answers: ({ line, text, answers }) =>
    at(line, `pour ${quote(text)}, chacune de ces réponses est acceptée\u00a0: ${quote(answers)}.`),
  'too-many-answers': ({ line, text, most }) =>
    at(line, `${quote(text)} a plus de ${most} réponses et a été ignoré.`),
  'kept-whole': ({ line, text }) =>
    at(line, `${quote(text)} a été gardé comme une seule réponse, à écrire avec sa ponctuation.`),
  'unlike-others': ({ line, text }) =>
    at(line, `${quote(text)} ne ressemble pas aux autres mots. Vérifiez que c’en est un.`),
  'no-clue': ({ line, text }) =>
    at(
      line,
      `${quote(text)} n’a pas de définition. Vérifiez que ce n’est pas la fin de la ligne précédente.`,
    ),
  'clue-runs-on': ({ line, text }) =>
    at(line, `tout ce qui suit ${quote(text)} a été pris pour sa définition.`),
  'clue-cut': ({ line, text, most }) =>
    at(line, `la définition de ${quote(text)} a été réduite à ${most} caractères.`),
  others: ({ count: others }) => `Il en va de même dans ${count(others, 'autre cas', 'autres cas')}.`,

  'bad-choice': ({ choice }) => `Le choix fait pour «\u00a0${choice}\u00a0» ne convient pas à cette liste.`,
  'no-words': () => 'Aucun mot n’a été trouvé.',
  'too-large': ({ megabytes }) =>
    `Cela dépasse ${megabytes}\u00a0Mo. Copiez seulement les mots et les définitions dans un nouveau fichier.`,
  'too-large-unpacked': ({ megabytes }) =>
    `Une fois décompressé, ce fichier dépasse ${megabytes}\u00a0Mo. Copiez seulement les mots et les définitions dans un nouveau fichier.`,
  'too-many-entries': () =>
    'Cette liste compte plus de 5\u00a0000 entrées. Divisez-la en listes plus courtes.',
  'damaged-file': () =>
    'Ce fichier est abîmé ou incomplet. Enregistrez-le de nouveau, ou collez les mots ici.',
  pdf: () => `C’est un PDF. ${OPEN_IT}`,
  'rich-text': () => `C’est un document en texte enrichi (Word ou TextEdit). ${OPEN_IT}`,
  'old-office-file': () =>
    `C’est un fichier Excel ou Word ancien, ou protégé par un mot de passe. ${OPEN_IT}`,
  'other-office-file': () =>
    `C’est un fichier LibreOffice Writer, Numbers ou Pages, ou une présentation. ${OPEN_IT}`,
  'web-page': () => `C’est une page web ou un fichier XML. ${OPEN_IT}`,
  'anki-package': () => `C’est un paquet Anki, et non l’export de ses notes en texte brut. ${OPEN_IT}`,
  'other-archive': () => `C’est un fichier zip qui ne contient ni classeur ni document Word. ${OPEN_IT}`,
  'not-text': () => `Ce n’est pas un fichier texte. ${OPEN_IT}`,
};
