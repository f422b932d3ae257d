import type { ListWording } from '@orbit-arcade/words/list-wording';
import { count, figure } from './count.js';

const OPEN_IT = 'Ábrelo, copia las palabras y pégalas aquí, o guárdalo como .docx, .xlsx o CSV.';

export const listNotes: ListWording = {
  'not-utf-8': ({ line, encoding }) =>
    `Línea ${line}: el archivo no está en UTF-8, así que se leyó como ${encoding}. Revisa las tildes.`,
  'one-sheet': ({ sheet, count: sheets }) => `De ${count(sheets, 'hoja', 'hojas')}, solo se leyó «${sheet}».`,
  'stray-quote': ({ line }) =>
    `Línea ${line}: hay unas comillas fuera de lugar, así que cada línea se leyó por separado.`,
  'split-at-spaces': ({ line }) =>
    `Línea ${line}: cada espacio se tomó como el inicio de otra palabra. Usa comas para mantener entera una frase.`,
  'lines-are-phrases': ({ line }) =>
    `Línea ${line}: cada línea se tomó como una sola frase. Separa con comas las palabras sueltas.`,
  'all-words': ({ line }) => `Línea ${line}: todo se leyó como palabras, sin pistas.`,
  'run-is-clue': ({ line }) =>
    `Línea ${line}: lo que sigue a la primera palabra se tomó como su pista. Si todo son palabras, pon una por línea.`,
  label: ({ line, text }) => `Línea ${line}: ${text} se tomó como una etiqueta y se omitió.`,
  'clue-below': ({ line }) => `Línea ${line}: la línea que hay bajo cada palabra se tomó como su pista.`,
  title: ({ line, text }) => `Línea ${line}: ${text} se tomó como un título y se omitió.`,
  header: ({ line, text }) => `Línea ${line}: ${text} se tomó como un encabezado.`,
  'header-again': ({ line }) => `Línea ${line}: el encabezado está repetido y se omitió.`,
  'clue-first': ({ line }) =>
    `Línea ${line}: el texto más largo va primero, así que se tomó como la pista, aquí y más abajo.`,
  'long-words': ({ line }) =>
    `Línea ${line}: la primera columna se tomó como las palabras, aunque su texto es más largo que las pistas.`,
  'two-languages': ({ word, clue }) =>
    `Las palabras para aprender se tomaron de ${word}, y sus pistas, de ${clue}.`,
  'words-or-clues': ({ line }) =>
    `Línea ${line}: la segunda palabra de cada línea se tomó como la pista de la primera.`,
  'few-clues': ({ line }) =>
    `Línea ${line}: desde aquí, algunas líneas se dividieron en palabra y pista, aunque la mayoría no tiene pista.`,
  'maybe-pairs': ({ line }) =>
    `Línea ${line}: cada línea se tomó como una palabra, aunque una de cada dos podría ser una pista.`,
  'surnames-first': ({ line }) => `Línea ${line}: lo que va antes de una coma se tomó como apellido.`,
  'maybe-title': ({ line, text }) =>
    `Línea ${line}: ${text} se tomó como una entrada, aunque podría ser un encabezado.`,
  'extra-columns': ({ line }) =>
    `Línea ${line}: se omitieron las columnas que no son la palabra ni su pista, aquí y más abajo.`,
  'no-word': ({ line, text }) => `Línea ${line}: ${text} no tiene ninguna palabra y se omitió.`,
  'no-letter': ({ line, text }) => `Línea ${line}: ${text} no tiene letras que adivinar y se omitió.`,
  'damaged-letter': ({ line, text }) => `Línea ${line}: ${text} tiene una letra dañada y se omitió.`,
  'word-too-long': ({ line, text, most }) =>
    `Línea ${line}: ${text} tiene más de ${most} caracteres y se omitió.`,
  duplicate: ({ line, text, earlier }) =>
    `Línea ${line}: ${text} ya está en la línea ${earlier} y se omitió.`,
  aside: ({ line, text }) => `Línea ${line}: se quitó ${text} de la palabra.`,
  answers: ({ line, text, answers }) =>
    `Línea ${line}: para ${text} vale cualquiera de estas respuestas: ${answers}.`,
  'too-many-answers': ({ line, text, most }) =>
    `Línea ${line}: ${text} tiene más de ${most} respuestas y se omitió.`,
  'kept-whole': ({ line, text }) =>
    `Línea ${line}: ${text} se dejó como una sola respuesta, que se escribe con sus signos de puntuación.`,
  'unlike-others': ({ line, text }) =>
    `Línea ${line}: ${text} no se parece a las demás palabras. Comprueba que sea una de ellas.`,
  'no-clue': ({ line, text }) =>
    `Línea ${line}: ${text} no tiene pista. Comprueba que no sea el final de la línea anterior.`,
  'clue-runs-on': ({ line, text }) => `Línea ${line}: todo lo que sigue a ${text} se tomó como su pista.`,
  'clue-cut': ({ line, text, most }) => `Línea ${line}: la pista de ${text} se recortó a ${most} caracteres.`,
  others: ({ count: others }) => `Lo mismo ocurre con ${figure(others)} más.`,

  'bad-choice': ({ choice }) => `Lo elegido para ${choice} no sirve para esta lista.`,
  'no-words': () => 'No se encontraron palabras.',
  'too-large': ({ megabytes }) =>
    `Esto supera los ${megabytes} MB. Copia solo las palabras y las pistas en un archivo nuevo.`,
  'too-large-unpacked': ({ megabytes }) =>
    `Descomprimido, este archivo supera los ${megabytes} MB. Copia solo las palabras y las pistas en uno nuevo.`,
  'too-many-entries': () => 'Esta lista tiene más de 5000 entradas. Divídela en listas más pequeñas.',
  'damaged-file': () => 'Este archivo está dañado o incompleto. Vuelve a guardarlo o pega aquí las palabras.',
  pdf: () => `Es un PDF. ${OPEN_IT}`,
  'rich-text': () => `Es un documento de texto enriquecido (de Word o TextEdit). ${OPEN_IT}`,
  'old-office-file': () => `Es un archivo de Excel o Word antiguo o protegido con contraseña. ${OPEN_IT}`,
  'other-office-file': () =>
    `Es un archivo de LibreOffice Writer, Numbers o Pages, o una presentación. ${OPEN_IT}`,
  'web-page': () => `Es una página web o un archivo XML. ${OPEN_IT}`,
  'anki-package': () => `Es un paquete de Anki, no su exportación de notas en texto plano. ${OPEN_IT}`,
  'other-archive': () =>
    `Es un archivo zip que no contiene ninguna hoja de cálculo ni documento de Word. ${OPEN_IT}`,
  'not-text': () => `No es un archivo de texto. ${OPEN_IT}`,
};
