import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const listImport: Translation<typeof en.listImport> = {
  label: 'Escribe o pega tus palabras, o arrastra aquí un archivo',
  example: 'luna\nplaneta\ncometa - hielo, polvo y una cola',
  add: 'Añadir estas palabras',
  chooseFile: 'Elegir un archivo',
  dropFile: 'Descartar este archivo',
  reading: 'Leyendo {file}…',
  nothingToAdd: 'Primero escribe o pega algunas palabras.',
  found: { one: '{count} palabra encontrada.', other: '{count} palabras encontradas.' },
  foundInFile: {
    one: '{count} palabra encontrada en {file}.',
    other: '{count} palabras encontradas en {file}.',
  },
  added: {
    zero: 'Palabras añadidas: {added}.',
    other: 'Palabras añadidas: {added}. Palabras con nueva pista o respuesta: {count}.',
  },
  languageFound: 'Según el encabezado, la lista está en {language}.',
  notes: 'Notas sobre tu lista',
  howRead: '¿No se leyó bien?',
  firstRows: 'Las primeras filas, tal como se leyeron',
  ofWords: {
    uses: { word: 'Palabra', clue: 'Pista', unused: 'Sin usar' },
    whichColumns: 'Hay más de dos columnas posibles. ¿Cuál tiene las palabras y cuál las pistas?',
    wordColumn: 'Las palabras están en',
    clueColumn: 'Las pistas están en',
    swap: 'Intercambiar palabras y pistas',
    everyCell: 'Cada celda es una palabra',
    separator: 'Entre palabra y pista',
  },
  ofNames: {
    uses: { word: 'Nombre', clue: 'Apellidos', unused: 'Sin usar' },
    whichColumns: 'Hay más de dos columnas posibles. Comprueba que estas sean las correctas.',
    wordColumn: 'Los nombres están en',
    clueColumn: 'Los apellidos están en',
    swap: 'Intercambiar nombres y apellidos',
    everyCell: 'Cada celda es un nombre',
    separator: 'Entre las columnas',
  },
  isThatRight: '¿Es correcto?',
  otherReadings: {
    'two-languages': 'No, al revés',
    'clue-first': 'No, al revés',
    'long-words': 'No, al revés',
    'few-clues': 'No, dejar cada línea entera',
    'words-or-clues': 'No, todas son palabras',
    'all-words': 'No, son palabras y pistas',
    'split-at-spaces': 'No, dejar cada línea entera',
    'lines-are-phrases': 'No, separar en cada espacio',
    'maybe-pairs': 'No, una de cada dos es pista',
    'surnames-first': 'No, cada nombre es un alumno',
    'maybe-title': 'No, omitirlo',
  },
  column: 'Columna {place}',
  columnWithSample: 'Columna {place}: {sample}',
  noClues: 'Ninguna columna',
  sheet: 'Hoja',
  header: 'Fila de encabezado',
  noHeader: 'Ninguna',
  row: 'Fila {place}: {sample}',
  more: '¿Aún no está bien?',
  typedSeparator: 'O escribe el separador',
  separators: {
    none: 'Nada: una columna',
    comma: 'Una coma',
    semicolon: 'Un punto y coma',
    tab: 'Una tabulación',
    bar: 'Una barra vertical',
    dash: 'Un guion',
    colon: 'Dos puntos',
    equals: 'Un signo igual',
    space: 'Un espacio',
    newLine: 'Un salto de línea',
  },
  ownSeparator: 'Lo detectado: {separator}',
  ownGap: 'Lo detectado: espacio en blanco',
  encoding: 'Codificación de las letras',
  encodings: {
    'utf-8': 'UTF-8',
    'windows-1252': 'Europa occidental',
    'windows-1250': 'Europa central',
    'windows-1251': 'Cirílico',
    'windows-1253': 'Griego',
    'windows-1254': 'Turco',
    'windows-1255': 'Hebreo',
    'windows-1256': 'Árabe',
    'windows-1257': 'Báltico',
    macintosh: 'Mac antiguo',
  },
  quoted: '"{text}"',
};

export const listNotes: Translation<typeof en.listNotes> = {
  'not-utf-8':
    'Línea {line}: el archivo no está en UTF-8, así que se leyó como {encoding}. Revisa las tildes.',
  'one-sheet': {
    one: 'De {count} hoja, solo se leyó «{sheet}».',
    other: 'De {count} hojas, solo se leyó «{sheet}».',
  },
  'stray-quote': 'Línea {line}: hay unas comillas fuera de lugar, así que cada línea se leyó por separado.',
  'split-at-spaces':
    'Línea {line}: cada espacio se tomó como el inicio de otra palabra. Usa comas para mantener entera una frase.',
  'lines-are-phrases':
    'Línea {line}: cada línea se tomó como una sola frase. Separa con comas las palabras sueltas.',
  'all-words': 'Línea {line}: todo se leyó como palabras, sin pistas.',
  'run-is-clue':
    'Línea {line}: lo que sigue a la primera palabra se tomó como su pista. Si todo son palabras, pon una por línea.',
  label: 'Línea {line}: {text} se tomó como una etiqueta y se omitió.',
  'clue-below': 'Línea {line}: la línea que hay bajo cada palabra se tomó como su pista.',
  title: 'Línea {line}: {text} se tomó como un título y se omitió.',
  header: 'Línea {line}: {text} se tomó como un encabezado.',
  'header-again': 'Línea {line}: el encabezado está repetido y se omitió.',
  'clue-first':
    'Línea {line}: el texto más largo va primero, así que se tomó como la pista, aquí y más abajo.',
  'long-words':
    'Línea {line}: la primera columna se tomó como las palabras, aunque su texto es más largo que las pistas.',
  'two-languages': 'Las palabras para aprender se tomaron de {word}, y sus pistas, de {clue}.',
  'words-or-clues': 'Línea {line}: la segunda palabra de cada línea se tomó como la pista de la primera.',
  'few-clues':
    'Línea {line}: desde aquí, algunas líneas se dividieron en palabra y pista, aunque la mayoría no tiene pista.',
  'maybe-pairs':
    'Línea {line}: cada línea se tomó como una palabra, aunque una de cada dos podría ser una pista.',
  'maybe-title': 'Línea {line}: {text} se tomó como una entrada, aunque podría ser un encabezado.',
  'surnames-first': 'Línea {line}: lo que va antes de una coma se tomó como apellido.',
  'extra-columns':
    'Línea {line}: se omitieron las columnas que no son la palabra ni su pista, aquí y más abajo.',
  'no-word': 'Línea {line}: {text} no tiene ninguna palabra y se omitió.',
  'no-letter': 'Línea {line}: {text} no tiene letras que adivinar y se omitió.',
  'damaged-letter': 'Línea {line}: {text} tiene una letra dañada y se omitió.',
  'word-too-long': 'Línea {line}: {text} tiene más de {most} caracteres y se omitió.',
  duplicate: 'Línea {line}: {text} ya está en la línea {earlier} y se omitió.',
  aside: 'Línea {line}: se quitó {text} de la palabra.',
  answers: 'Línea {line}: para {text} vale cualquiera de estas respuestas: {answers}.',
  'too-many-answers': 'Línea {line}: {text} tiene más de {most} respuestas y se omitió.',
  'kept-whole':
    'Línea {line}: {text} se dejó como una sola respuesta, que se escribe con sus signos de puntuación.',
  'unlike-others': 'Línea {line}: {text} no se parece a las demás palabras. Comprueba que sea una de ellas.',
  'no-clue': 'Línea {line}: {text} no tiene pista. Comprueba que no sea el final de la línea anterior.',
  'clue-runs-on': 'Línea {line}: todo lo que sigue a {text} se tomó como su pista.',
  'clue-cut': 'Línea {line}: la pista de {text} se recortó a {most} caracteres.',
  others: 'Lo mismo ocurre con {count} más.',
  'bad-choice': 'Lo elegido para {choice} no sirve para esta lista.',
  'no-words': 'No se encontraron palabras.',
  'too-large': 'Esto supera los {megabytes} MB. Copia solo las palabras y las pistas en un archivo nuevo.',
  'too-large-unpacked':
    'Descomprimido, este archivo supera los {megabytes} MB. Copia solo las palabras y las pistas en uno nuevo.',
  'too-many-entries': 'Esta lista tiene más de 5000 entradas. Divídela en listas más pequeñas.',
  'damaged-file': 'Este archivo está dañado o incompleto. Vuelve a guardarlo o pega aquí las palabras.',
  pdf: 'Es un PDF. Ábrelo, copia las palabras y pégalas aquí, o guárdalo como .docx, .xlsx o CSV.',
  'rich-text':
    'Es un documento de texto enriquecido (de Word o TextEdit). Ábrelo, copia las palabras y pégalas aquí, o guárdalo como .docx, .xlsx o CSV.',
  'old-office-file':
    'Es un archivo de Excel o Word antiguo o protegido con contraseña. Ábrelo, copia las palabras y pégalas aquí, o guárdalo como .docx, .xlsx o CSV.',
  'other-office-file':
    'Es un archivo de LibreOffice Writer, Numbers o Pages, o una presentación. Ábrelo, copia las palabras y pégalas aquí, o guárdalo como .docx, .xlsx o CSV.',
  'web-page':
    'Es una página web o un archivo XML. Ábrelo, copia las palabras y pégalas aquí, o guárdalo como .docx, .xlsx o CSV.',
  'anki-package':
    'Es un paquete de Anki, no su exportación de notas en texto plano. Ábrelo, copia las palabras y pégalas aquí, o guárdalo como .docx, .xlsx o CSV.',
  'other-archive':
    'Es un archivo zip que no contiene ninguna hoja de cálculo ni documento de Word. Ábrelo, copia las palabras y pégalas aquí, o guárdalo como .docx, .xlsx o CSV.',
  'not-text':
    'No es un archivo de texto. Ábrelo, copia las palabras y pégalas aquí, o guárdalo como .docx, .xlsx o CSV.',
};

export const nameNotes: Translation<typeof en.nameNotes> = {
  'extra-columns': 'Línea {line}: se omitieron las columnas que no son los nombres, aquí y más abajo.',
  'no-words': 'No se encontraron nombres.',
};

export const course: Translation<typeof en.course> = {
  title: 'Curso de ortografía inglesa',
  year: 'Curso escolar',
  yearOf: 'Year {year} (de {from} a {until} años)',
  list: 'Lista',
  tiles: 'Fichas de letras y voz, para primeros lectores',
  print: 'Hojas para imprimir',
};

export const units: Translation<typeof en.units> = {
  title: 'Dividir en unidades',
  none: 'Sin dividir',
  byHeadings: 'Por sus encabezados',
  bySize: 'Hasta {count} palabras cada una',
  unit: 'Unidad',
  numbered: 'Unidad {number}',
  untitled: 'Otras palabras',
  withSize: { one: '{title} ({count} palabra)', other: '{title} ({count} palabras)' },
  ticked: 'Las palabras marcadas',
};
