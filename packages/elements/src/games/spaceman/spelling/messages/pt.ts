import type { Translation } from '../../../../i18n/translations.js';
import type * as en from './en.js';

export const messages: Translation<typeof en.messages> = {
  tagline: 'Escreva a palavra e lance o foguete.',
  help: `Veja a palavra, ouça ou leia a pista. Depois escreva e aperte Conferir.
Acentos, hifens e apóstrofos contam. Ponto ou interrogação no final, não.
Se escrever errado, você vê onde olhar, e um alerta acende. Com cinco, o foguete faz cabum!
Uma dica mostra uma letra e custa uma chance.
Você sabe a palavra se acertar de primeira, sem dica.
Cada palavra vale 10 pontos por chance que sobrar.
No teclado, Esc pausa. Com leitor de tela, ? lê o jogo em voz alta.`,
  livesLeft: { one: 'Resta {count} chance', other: 'Restam {count} chances' },
  misses: 'Você escreveu',
  won: 'Sabe',
  tally: 'Sabe {count} de {rounds}',
  allShown: 'Viu todas as palavras',
  rightInTheEnd: 'Certas com outra chance ou dica:\u00a0{count}.',
  rightButShown: 'Certas depois de ver a palavra:\u00a0{count}.',
  capitalsCount: 'Maiúsculas contam.',
  capitalsIgnored: 'Maiúsculas não contam.',

  lookPrompt: 'Veja a palavra e depois cubra.',
  noVoice: 'Este aparelho não consegue falar estas palavras. Veja e cubra.',
  noClue: 'Esta palavra não tem pista. Veja e cubra.',
  listenPrompt: 'Ouça e escreva a palavra.',
  writePrompt: 'Escreva a palavra.',
  wordToSpell: 'A palavra é {word}: {letters}.',
  cover: 'Cobrir',
  hear: 'Ouvir',
  voice: 'Voz',
  tryVoice: 'Testar esta voz',
  noVoices: 'Este aparelho não tem voz para estas palavras. Elas são mostradas e marcadas como mostradas.',
  shift: 'Letra maiúscula',
  attempt: 'Sua resposta',
  erase: 'Apagar uma letra',
  halfSpace: 'meio espaço',
  check: 'Conferir',
  soFar: 'Até agora: {letters}.',
  nothingWritten: 'Não há nada escrito.',

  nearMiss: 'Por pouco!',
  misspelled: 'Ainda não.',
  youWrote: 'Você escreveu {letters}.',
  markWrong: 'É preciso trocar {letter}.',
  markExtra: '{letter} está sobrando.',
  markSwapped: 'Há duas letras invertidas.',
  markMissing: 'Falta alguma coisa.',
  markMany: 'Veja os lugares marcados.',
  wrongLetter: '{letter} (troque)',
  extraLetter: '{letter} (sobrando)',
  swappedLetter: '{letter} (invertida)',
  missingLetter: '(falta algo)',
  'empty-attempt': 'Primeiro, escreva a palavra.',
  'already-tried': 'Você já tentou escrever assim.',
  'too-long': 'Ficou longo demais. O limite é de 80 caracteres.',
  'last-life': 'Sem dica na última chance.',
  hintCost: 'custa uma chance',
  pass: 'Pular',
  finish: 'Terminar',
  handIn: 'Próxima',
  wordOf: 'Palavra {round} de {rounds}.',
  wroteBefore: 'Na palavra anterior: {word}',
  tilesUsed: 'Com peças de letras.',
  lookAtIt: 'Olhe',
  makeIt: 'Monte a palavra',
  lookAgain: 'Olhe de novo',
  tryOnceMore: 'Tente de novo',
  copyIt: 'Copie a palavra',
  tapTiles: 'Toque nas letras.',
  tapButton: 'Agora toque no botão grande.',
  wellDone: 'Muito bem!',
  allDone: 'Você terminou! Mostre a um adulto.',
};

export const test: Translation<typeof en.test> = {
  tagline: 'Um teste. O resultado vem no final.',
  help: 'Veja a palavra, ouça ou leia a pista. Depois escreva e aperte Próxima.\nVocê tem uma chance por palavra, sem dicas. Se não souber uma, aperte Pular.\nNo final você vê como se saiu em cada palavra. Cada acerto vale 10 pontos.\nAcentos, hifens e apóstrofos contam.\nNo teclado, Esc pausa. Com leitor de tela, ? lê o jogo em voz alta.',
};

export const tiles: Translation<typeof en.tiles> = {
  tagline: 'Monte a palavra e lance o foguete.',
  help: 'Veja ou ouça a palavra. Toque nas letras em ordem e depois no botão grande.\nO alto-falante repete a palavra. A seta com um X tira uma letra.\nSe errar, você vê onde olhar. Depois de cinco erros, você copia a palavra.',
  explosion: 'Bem copiada!',
};

export const tileTest: Translation<typeof en.tileTest> = {
  tagline: test.tagline,
  help: 'Ouça a palavra. Depois toque nas letras em ordem e no botão grande.\nVocê tem uma tentativa por palavra. Se não souber uma, aperte Pular.\nNo final você vê como foi cada palavra.',
};
