import type { ListWording } from '@orbit-arcade/words/list-wording';
import { figure } from './count.js';

const OPEN_IT = 'Abra-o, copie as palavras e cole aqui, ou salve-o como CSV ou .xlsx.';

export const listNotes: ListWording = {
  'not-utf-8': ({ line, encoding }) =>
    `Linha ${line}: o arquivo não está em UTF-8, então foi lido como ${encoding}. Confira os acentos.`,
  'one-sheet': ({ sheet, count }) => `Das ${count} abas, só “${sheet}” foi lida.`,
  'stray-quote': ({ line }) =>
    `Linha ${line}: há aspas fora do lugar, então cada linha foi lida separadamente.`,
  'split-at-spaces': ({ line }) =>
    `Linha ${line}: cada espaço foi lido como o início de outra palavra. Use vírgulas para manter uma expressão inteira.`,
  'lines-are-phrases': ({ line }) =>
    `Linha ${line}: cada linha foi lida como uma só expressão. Use vírgulas para separar as palavras.`,
  'all-words': ({ line }) => `Linha ${line}: tudo foi lido como palavras, sem pistas.`,
  'run-is-clue': ({ line }) =>
    `Linha ${line}: o que vem depois da primeira palavra foi lido como pista. Se forem todas palavras, ponha uma por linha.`,
  label: ({ line, text }) => `Linha ${line}: o texto ${text} foi lido como rótulo e ficou de fora.`,
  'clue-below': ({ line }) => `Linha ${line}: a linha abaixo de cada palavra foi lida como sua pista.`,
  title: ({ line, text }) => `Linha ${line}: o texto ${text} foi lido como título e ficou de fora.`,
  header: ({ line, text }) => `Linha ${line}: o texto ${text} foi lido como cabeçalho.`,
  'header-again': ({ line }) => `Linha ${line}: o cabeçalho se repete e ficou de fora.`,
  'clue-first': ({ line }) =>
    `Linha ${line}: o texto mais longo vem primeiro, então foi lido como pista, daqui em diante.`,
  'extra-columns': ({ line }) =>
    `Linha ${line}: as colunas além da palavra e da pista ficaram de fora, daqui em diante.`,
  'no-word': ({ line, text }) => `Linha ${line}: ${text} não tem palavra e ficou de fora.`,
  'no-letter': ({ line, text }) => `Linha ${line}: ${text} não tem letra para adivinhar e ficou de fora.`,
  'damaged-letter': ({ line, text }) => `Linha ${line}: ${text} tem uma letra danificada e ficou de fora.`,
  'word-too-long': ({ line, text, most }) =>
    `Linha ${line}: ${text} tem mais de ${most} caracteres e ficou de fora.`,
  duplicate: ({ line, text, earlier }) =>
    `Linha ${line}: ${text} já está na linha ${earlier} e ficou de fora.`,
  aside: ({ line, text }) => `Linha ${line}: o trecho ${text} foi retirado da palavra.`,
  'no-clue': ({ line, text }) =>
    `Linha ${line}: ${text} não tem pista. Confira se não é o fim da linha de cima.`,
  'clue-runs-on': ({ line, text }) =>
    `Linha ${line}: tudo o que vem depois de ${text} foi lido como sua pista.`,
  'clue-cut': ({ line, text, most }) =>
    `Linha ${line}: a pista de ${text} foi reduzida a ${most} caracteres.`,
  others: ({ count }) => `O mesmo vale para mais ${figure(count)}.`,

  'bad-choice': ({ choice }) => `A escolha de ${choice} não serve para esta lista.`,
  'no-words': () => 'Nenhuma palavra foi encontrada.',
  'too-large': () =>
    'Esta lista tem mais de 2 MB, ou a planilha tem mais de 20 MB. Copie só as palavras e as pistas para um novo arquivo.',
  'far-cells': () => 'Esta planilha tem células muito distantes das outras. Copie só a lista para uma nova.',
  'too-many-entries': () => 'Esta lista tem mais de 5.000 itens. Divida-a em listas menores.',
  'damaged-file': () =>
    'Este arquivo .xlsx está danificado ou incompleto. Salve-o de novo ou cole as palavras aqui.',
  pdf: () => `Este arquivo é um PDF. ${OPEN_IT}`,
  'rich-text': () => `Este é um documento de texto formatado (Word ou TextEdit). ${OPEN_IT}`,
  'word-document': () => `Este é um documento do Word. ${OPEN_IT}`,
  'old-office-file': () => `Este é um arquivo do Excel ou do Word antigo ou protegido por senha. ${OPEN_IT}`,
  'other-office-file': () => `Este é um arquivo do LibreOffice, do Numbers ou do Pages. ${OPEN_IT}`,
  'web-page': () => `Este arquivo é uma página da web ou um XML. ${OPEN_IT}`,
  'anki-package': () => `Este é um pacote do Anki, e não a exportação das notas em texto simples. ${OPEN_IT}`,
  'other-archive': () => `Este é um arquivo zip que não contém planilha do Excel. ${OPEN_IT}`,
  'not-text': () => `Este não é um arquivo de texto. ${OPEN_IT}`,
};
