import type { Catalogue } from '../catalogue.js';
import { figure } from './count.js';

export const progress: Catalogue['progress'] = {
  played: 'Partidas',
  streak: 'Dias seguidos',
  longestStreak: 'Maior série',
  bests: 'Recordes',
  mode: 'Modo',
  nothingYet: 'Nenhuma partida ainda.',
  games: 'Partidas, a partir da mais recente',
  when: 'Quando',
  replay: 'Replay',
  watchOf: (when) => `Assistir à partida de ${when}`,
  missedWords: 'Palavras que errei',
  replayRemoved: 'Removido',
  kinds: { daily: 'jogo do dia', practice: 'treino', challenge: 'desafio', own: 'feito para você' },
  whenAndKind: (when, kind) => `${when} (${kind})`,
  more: 'Mostrar mais',
  chart: (scores) =>
    `Gráfico ${scores === 1 ? 'da última pontuação' : `das últimas ${figure(scores)} pontuações`}. Os números estão na tabela abaixo.`,
  noTrend: (fewest) => `Jogue ${fewest} partidas neste modo para ver se você está melhorando.`,
  trends: {
    up: 'Você está melhorando.',
    steady: 'Seus resultados estão estáveis.',
    down: 'Seus resultados caíram ultimamente.',
  },
  averages: (games, lately, before) =>
    `A média das suas últimas ${games} partidas é ${figure(lately, 1)}, contra ${figure(before, 1)} nas ${games} anteriores.`,
  setAside: (records) => `Registros danificados deixados de lado: ${figure(records)}. O resto está aqui.`,
  removed: (replays) =>
    `Replays removidos para liberar espaço: ${figure(replays)}. As pontuações continuam guardadas.`,
};

export const yourData: Catalogue['yourData'] = {
  title: 'Seus dados',
  about:
    'Seu progresso e suas listas ficam neste navegador. Exporte para guardar uma cópia. Ao importar, a cópia se junta ao que já está aqui.',
  safari:
    'Se você ficar uma semana sem voltar, este navegador pode apagar tudo o que o arcade guarda aqui, até as chaves e o histórico.',
  safariAdvice: 'Exporte uma cópia. Ou adicione o arcade à Tela de Início ou ao Dock e importe a cópia lá.',
  unsent: (results) => `Resultados que o placar ainda não recebeu: ${figure(results)}.`,
  export: 'Exportar',
  withKeys: 'Incluir no arquivo as chaves das minhas salas e do meu perfil',
  holdsKeys:
    'Este arquivo contém chaves, então não o compartilhe. Quem o tiver pode abrir suas salas e jogar como você.',
  withoutHistory: (why) => `${why} O arquivo não inclui suas partidas anteriores.`,
  import: 'Importar',
  reading: 'Lendo o arquivo…',
  checking: 'Verificando as partidas…',
  saving: 'Salvando as partidas…',
  imported: (added, known) => `Partidas adicionadas: ${figure(added)}. Já estavam aqui: ${figure(known)}.`,
  importedLists: (lists) => `Listas: ${figure(lists)}.`,
  importedRooms: (rooms) => `Salas: ${figure(rooms)}.`,
  noSpaceForLists: (lists) => `Listas não guardadas por falta de espaço: ${figure(lists)}.`,
  noSpaceForRooms: (rooms) => `Salas não guardadas por falta de espaço: ${figure(rooms)}.`,
  noSpaceForTheRest:
    'Faltou espaço para alguns recordes, séries, partidas salvas ou ajustes. Guarde o arquivo, libere espaço e importe-o de novo.',
  playsAs: (name) => `Este aparelho joga como ${name}.`,
  otherPlayer: (here, inFile) =>
    `Este aparelho continua jogando como ${here}, e não como ${inFile}, o perfil do arquivo.`,
  newSettings: 'Os idiomas e as cores do arquivo valem a partir da próxima página.',
  shortOfSpace: 'Há pouco espaço, então os replays mais antigos não foram guardados.',
  refused: (why) => `${why} Nada foi alterado.`,
  tooLarge: 'Este arquivo tem mais de 100 MB.',
  notAnExport: 'Este arquivo não é uma exportação do Orbit Arcade.',
  notUnicode: 'Este arquivo não está como o arcade o exporta. Se você o editou, salve-o de novo em UTF-8.',
  cutOff: 'Este arquivo está incompleto ou danificado.',
  newer: 'Este arquivo é de uma versão mais nova do arcade.',
  damagedAt: (place) => `Este arquivo está danificado ${place ? `em ${place}` : 'no início'}.`,
  damagedGame: (game) =>
    `Este arquivo está danificado: as jogadas da partida número ${game} não levam ao resultado dela.`,
  erase: 'Apagar',
  askToErase: 'Apagar tudo neste aparelho?',
  eraseWarning:
    'Seu histórico, recordes, séries, listas, partidas salvas e ajustes serão apagados para sempre. Se você participa do placar ou criou uma sala, guarde antes o código de recuperação ou o link.',
  erased: 'Tudo foi apagado.',
};
