import type { ListWording } from '@orbit-arcade/words/list-wording';
import { figure } from './count.js';

const OPEN_IT = 'Abra-o, copie as palavras e cole aqui, ou salve-o como .docx, .xlsx ou CSV.';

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
  'long-words': ({ line }) =>
    `Linha ${line}: a primeira coluna foi lida como as palavras, embora seu texto seja mais longo que as pistas.`,
  'two-languages': ({ word, clue }) =>
    `As palavras a aprender foram tiradas de ${word}, e as pistas, de ${clue}.`,
  'words-or-clues': ({ line }) =>
    `Linha ${line}: a segunda palavra de cada linha foi lida como pista da primeira.`,
  'few-clues': ({ line }) =>
    `Linha ${line}: daqui em diante, algumas linhas foram divididas em palavra e pista, embora a maioria não tenha pista.`,
  'maybe-pairs': ({ line }) =>
    `Linha ${line}: cada linha foi lida como palavra, mas uma a cada duas pode ser uma pista.`,
  'surnames-first': ({ line }) => `Linha ${line}: o que vem antes de uma vírgula foi lido como sobrenome.`,
  'maybe-title': ({ line, text }) =>
    `Linha ${line}: o texto ${text} foi lido como item da lista, mas pode ser um título.`,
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
  answers: ({ line, text, answers }) =>
    `Linha ${line}: para ${text}, vale qualquer uma destas respostas: ${answers}.`,
  'too-many-answers': ({ line, text, most }) =>
    `Linha ${line}: ${text} tem mais de ${most} respostas e ficou de fora.`,
  'kept-whole': ({ line, text }) =>
    `Linha ${line}: ${text} ficou como uma só resposta, a ser escrita com os sinais de pontuação.`,
  'unlike-others': ({ line, text }) =>
    `Linha ${line}: ${text} é diferente das outras palavras. Confira se é mesmo uma delas.`,
  'no-clue': ({ line, text }) =>
    `Linha ${line}: ${text} não tem pista. Confira se não é o fim da linha de cima.`,
  'clue-runs-on': ({ line, text }) =>
    `Linha ${line}: tudo o que vem depois de ${text} foi lido como sua pista.`,
  'clue-cut': ({ line, text, most }) =>
    `Linha ${line}: a pista de ${text} foi reduzida a ${most} caracteres.`,
  others: ({ count }) => `O mesmo vale para mais ${figure(count)}.`,

  'bad-choice': ({ choice }) => `A escolha de ${choice} não serve para esta lista.`,
  'no-words': () => 'Nenhuma palavra foi encontrada.',
  'too-large': ({ megabytes }) =>
    `Isto tem mais de ${megabytes} MB. Copie só as palavras e as pistas para um novo arquivo.`,
  'too-large-unpacked': ({ megabytes }) =>
    `Descompactado, este arquivo tem mais de ${megabytes} MB. Copie só as palavras e as pistas para um novo.`,
  'too-many-entries': () => 'Esta lista tem mais de 5.000 itens. Divida-a em listas menores.',
  'damaged-file': () =>
    'Este arquivo está danificado ou incompleto. Salve-o de novo ou cole as palavras aqui.',
  pdf: () => `Este arquivo é um PDF. ${OPEN_IT}`,
  'rich-text': () => `Este é um documento de texto formatado (Word ou TextEdit). ${OPEN_IT}`,
  'old-office-file': () => `Este é um arquivo do Excel ou do Word antigo ou protegido por senha. ${OPEN_IT}`,
  'other-office-file': () =>
    `Este é um arquivo do LibreOffice Writer, do Numbers ou do Pages, ou uma apresentação. ${OPEN_IT}`,
  'web-page': () => `Este arquivo é uma página da web ou um XML. ${OPEN_IT}`,
  'anki-package': () => `Este é um pacote do Anki, e não a exportação das notas em texto simples. ${OPEN_IT}`,
  'other-archive': () => `Este é um arquivo zip que não contém planilha nem documento do Word. ${OPEN_IT}`,
  'not-text': () => `Este não é um arquivo de texto. ${OPEN_IT}`,
};
