import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const listImport: Translation<typeof en.listImport> = {
  label: 'Digite ou cole suas palavras, ou solte um arquivo aqui',
  example: 'lua\nplaneta\ncometa - gelo, poeira e uma cauda',
  add: 'Adicionar palavras',
  chooseFile: 'Escolher um arquivo',
  dropFile: 'Descartar este arquivo',
  reading: 'Lendo {file}…',
  nothingToAdd: 'Primeiro, digite ou cole algumas palavras.',
  found: { one: '{count} palavra encontrada.', other: '{count} palavras encontradas.' },
  foundInFile: {
    one: '{count} palavra encontrada em {file}.',
    other: '{count} palavras encontradas em {file}.',
  },
  added: {
    zero: 'Palavras adicionadas: {added}.',
    other: 'Palavras adicionadas: {added}. Palavras com nova pista ou resposta: {count}.',
  },
  languageFound: 'Pelo cabeçalho, a lista está em {language}.',
  notes: 'Observações sobre sua lista',
  howRead: 'Algo foi lido errado?',
  firstRows: 'As primeiras linhas, como foram lidas',
  ofWords: {
    uses: { word: 'Palavra', clue: 'Pista', unused: 'De fora' },
    whichColumns: 'Mais de duas colunas podem servir. Qual tem as palavras, e qual tem as pistas?',
    wordColumn: 'As palavras estão em',
    clueColumn: 'As pistas estão em',
    swap: 'Inverter palavras e pistas',
    everyCell: 'Cada célula é uma palavra',
    separator: 'Entre a palavra e a pista',
  },
  ofNames: {
    uses: { word: 'Nome', clue: 'Sobrenome', unused: 'De fora' },
    whichColumns: 'Mais de duas colunas podem servir. Confira se estas são as certas.',
    wordColumn: 'Os nomes estão em',
    clueColumn: 'Os sobrenomes estão em',
    swap: 'Inverter nomes e sobrenomes',
    everyCell: 'Cada célula é um nome',
    separator: 'Entre as colunas',
  },
  isThatRight: 'Está certo?',
  otherReadings: {
    'two-languages': 'Não, é o contrário',
    'clue-first': 'Não, é o contrário',
    'long-words': 'Não, é o contrário',
    'few-clues': 'Não, manter as linhas inteiras',
    'words-or-clues': 'Não, são todas palavras',
    'all-words': 'Não, são palavras e pistas',
    'split-at-spaces': 'Não, manter as linhas inteiras',
    'lines-are-phrases': 'Não, separar a cada espaço',
    'maybe-pairs': 'Não, uma a cada duas é pista',
    'surnames-first': 'Não, cada nome é um aluno',
    'maybe-title': 'Não, deixar de fora',
  },
  column: 'Coluna {place}',
  columnWithSample: 'Coluna {place}: {sample}',
  noClues: 'Nenhuma coluna',
  sheet: 'Aba',
  header: 'Linha de cabeçalho',
  noHeader: 'Nenhuma',
  row: 'Linha {place}: {sample}',
  more: 'Ainda não está certo?',
  typedSeparator: 'Ou digite o separador',
  separators: {
    none: 'Nada: uma coluna',
    comma: 'Vírgula',
    semicolon: 'Ponto e vírgula',
    tab: 'Tabulação',
    bar: 'Barra vertical',
    dash: 'Traço',
    colon: 'Dois-pontos',
    equals: 'Sinal de igual',
    space: 'Espaço',
    newLine: 'Nova linha',
  },
  ownSeparator: 'Detectado: {separator}',
  ownGap: 'Detectado: espaço em branco',
  encoding: 'Codificação das letras',
  encodings: {
    'utf-8': 'UTF-8',
    'windows-1252': 'Europa Ocidental',
    'windows-1250': 'Europa Central',
    'windows-1251': 'Cirílico',
    'windows-1253': 'Grego',
    'windows-1254': 'Turco',
    'windows-1255': 'Hebraico',
    'windows-1256': 'Árabe',
    'windows-1257': 'Báltico',
    macintosh: 'Mac antigo',
  },
  quoted: '"{text}"',
};

export const listNotes: Translation<typeof en.listNotes> = {
  'not-utf-8':
    'Linha {line}: o arquivo não está em UTF-8, então foi lido como {encoding}. Confira os acentos.',
  'one-sheet': 'Das {count} abas, só “{sheet}” foi lida.',
  'stray-quote': 'Linha {line}: há aspas fora do lugar, então cada linha foi lida separadamente.',
  'split-at-spaces':
    'Linha {line}: cada espaço foi lido como o início de outra palavra. Use vírgulas para manter uma expressão inteira.',
  'lines-are-phrases':
    'Linha {line}: cada linha foi lida como uma só expressão. Use vírgulas para separar as palavras.',
  'all-words': 'Linha {line}: tudo foi lido como palavras, sem pistas.',
  'run-is-clue':
    'Linha {line}: o que vem depois da primeira palavra foi lido como pista. Se forem todas palavras, ponha uma por linha.',
  label: 'Linha {line}: o texto {text} foi lido como rótulo e ficou de fora.',
  'clue-below': 'Linha {line}: a linha abaixo de cada palavra foi lida como sua pista.',
  title: 'Linha {line}: o texto {text} foi lido como título e ficou de fora.',
  header: 'Linha {line}: o texto {text} foi lido como cabeçalho.',
  'header-again': 'Linha {line}: o cabeçalho se repete e ficou de fora.',
  'clue-first': 'Linha {line}: o texto mais longo vem primeiro, então foi lido como pista, daqui em diante.',
  'long-words':
    'Linha {line}: a primeira coluna foi lida como as palavras, embora seu texto seja mais longo que as pistas.',
  'two-languages': 'As palavras a aprender foram tiradas de {word}, e as pistas, de {clue}.',
  'words-or-clues': 'Linha {line}: a segunda palavra de cada linha foi lida como pista da primeira.',
  'few-clues':
    'Linha {line}: daqui em diante, algumas linhas foram divididas em palavra e pista, embora a maioria não tenha pista.',
  'maybe-pairs': 'Linha {line}: cada linha foi lida como palavra, mas uma a cada duas pode ser uma pista.',
  'maybe-title': 'Linha {line}: o texto {text} foi lido como item da lista, mas pode ser um título.',
  'surnames-first': 'Linha {line}: o que vem antes de uma vírgula foi lido como sobrenome.',
  'extra-columns': 'Linha {line}: as colunas além da palavra e da pista ficaram de fora, daqui em diante.',
  'no-word': 'Linha {line}: {text} não tem palavra e ficou de fora.',
  'no-letter': 'Linha {line}: {text} não tem letra para adivinhar e ficou de fora.',
  'damaged-letter': 'Linha {line}: {text} tem uma letra danificada e ficou de fora.',
  'word-too-long': 'Linha {line}: {text} tem mais de {most} caracteres e ficou de fora.',
  duplicate: 'Linha {line}: {text} já está na linha {earlier} e ficou de fora.',
  aside: 'Linha {line}: o trecho {text} foi retirado da palavra.',
  answers: 'Linha {line}: para {text}, vale qualquer uma destas respostas: {answers}.',
  'too-many-answers': 'Linha {line}: {text} tem mais de {most} respostas e ficou de fora.',
  'kept-whole': 'Linha {line}: {text} ficou como uma só resposta, a ser escrita com os sinais de pontuação.',
  'unlike-others': 'Linha {line}: {text} é diferente das outras palavras. Confira se é mesmo uma delas.',
  'no-clue': 'Linha {line}: {text} não tem pista. Confira se não é o fim da linha de cima.',
  'clue-runs-on': 'Linha {line}: tudo o que vem depois de {text} foi lido como sua pista.',
  'clue-cut': 'Linha {line}: a pista de {text} foi reduzida a {most} caracteres.',
  others: 'O mesmo vale para mais {count}.',
  'bad-choice': 'A escolha de {choice} não serve para esta lista.',
  'no-words': 'Nenhuma palavra foi encontrada.',
  'too-large': 'Isto tem mais de {megabytes} MB. Copie só as palavras e as pistas para um novo arquivo.',
  'too-large-unpacked':
    'Descompactado, este arquivo tem mais de {megabytes} MB. Copie só as palavras e as pistas para um novo.',
  'too-many-entries': 'Esta lista tem mais de 5.000 itens. Divida-a em listas menores.',
  'damaged-file': 'Este arquivo está danificado ou incompleto. Salve-o de novo ou cole as palavras aqui.',
  pdf: 'Este arquivo é um PDF. Abra-o, copie as palavras e cole aqui, ou salve-o como .docx, .xlsx ou CSV.',
  'rich-text':
    'Este é um documento de texto formatado (Word ou TextEdit). Abra-o, copie as palavras e cole aqui, ou salve-o como .docx, .xlsx ou CSV.',
  'old-office-file':
    'Este é um arquivo do Excel ou do Word antigo ou protegido por senha. Abra-o, copie as palavras e cole aqui, ou salve-o como .docx, .xlsx ou CSV.',
  'other-office-file':
    'Este é um arquivo do LibreOffice Writer, do Numbers ou do Pages, ou uma apresentação. Abra-o, copie as palavras e cole aqui, ou salve-o como .docx, .xlsx ou CSV.',
  'web-page':
    'Este arquivo é uma página da web ou um XML. Abra-o, copie as palavras e cole aqui, ou salve-o como .docx, .xlsx ou CSV.',
  'anki-package':
    'Este é um pacote do Anki, e não a exportação das notas em texto simples. Abra-o, copie as palavras e cole aqui, ou salve-o como .docx, .xlsx ou CSV.',
  'other-archive':
    'Este é um arquivo zip que não contém planilha nem documento do Word. Abra-o, copie as palavras e cole aqui, ou salve-o como .docx, .xlsx ou CSV.',
  'not-text':
    'Este não é um arquivo de texto. Abra-o, copie as palavras e cole aqui, ou salve-o como .docx, .xlsx ou CSV.',
};

export const nameNotes: Translation<typeof en.nameNotes> = {
  'extra-columns': 'Linha {line}: as colunas além dos nomes ficaram de fora, daqui em diante.',
  'no-words': 'Nenhum nome foi encontrado.',
};

export const course: Translation<typeof en.course> = {
  title: 'Curso de ortografia do inglês',
  year: 'Ano escolar',
  yearOf: 'Year {year} (de {from} a {until} anos)',
  list: 'Lista',
  tiles: 'Peças de letras e voz, para quem está aprendendo a ler',
  print: 'Folhas para imprimir',
};

export const units: Translation<typeof en.units> = {
  title: 'Dividir em unidades',
  none: 'Sem dividir',
  byHeadings: 'Pelos títulos da lista',
  bySize: 'Até {count} palavras cada',
  unit: 'Unidade',
  numbered: 'Unidade {number}',
  untitled: 'Outras palavras',
  withSize: { one: '{title} ({count} palavra)', other: '{title} ({count} palavras)' },
  ticked: 'As palavras marcadas',
};
