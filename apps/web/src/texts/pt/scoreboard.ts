import type { Catalogue } from '../catalogue.js';

export const board: Catalogue['board'] = {
  title: 'Placar',
  mode: 'Modo',
  playThisMode: 'Jogar este modo',
  playThisModeNext: 'Jogar este modo na próxima partida',
  ownRank: (rank, scoreName, score) => `Você está em ${rank}º lugar aqui. ${scoreName}: ${score}`,
  period: 'Período',
  periods: { day: 'Hoje', week: 'Esta semana', all: 'Geral' },
  empty: 'Ainda não há ninguém neste ranking.',
  rank: 'Posição',
  player: 'Nome',
  you: '(você)',
  watch: 'Assistir a esta partida',
  playingAs: 'Você joga como',
  manage: 'Gerenciar',
  haveCode: 'Tenho um código de recuperação',
  joined: 'Você entrou no placar.',
  joinedAndClaimed: 'Você entrou, e sua partida já está no placar.',
  joinedAndWaiting: 'Você entrou no placar. Esta partida ainda não chegou ao ranking.',
  joinedMidGame: 'Você entrou no placar. A partida em andamento já conta.',
  joinedAndRanked: 'Você entrou no placar. Sua próxima partida já conta.',
};

export const account: Catalogue['account'] = {
  pitch:
    'Para participar, basta um apelido: sem e-mail, sem rastreamento. Seu apelido, suas pontuações no ranking e os replays delas são públicos.',
  nickname: 'Apelido',
  join: 'Participar',
  rename: 'Renomear',
  renamed: 'Apelido alterado.',
  code: 'Código de recuperação',
  showCode: 'Mostrar meu código de recuperação',
  aboutCode:
    'Ele vincula outro aparelho ou restaura este. Não o compartilhe: quem o tiver pode jogar como você.',
  qrCode: 'Código QR para vincular outro aparelho',
  unknownCode: 'Nenhum perfil tem esse código de recuperação. Confira e tente de novo.',
  link: 'Vincular este aparelho',
  askToLink: 'Vincular este aparelho?',
  linkWarning: (name) =>
    `Os recordes deste aparelho serão compartilhados com ${name}, e suas partidas no ranking vão contar para esse perfil.`,
  switchWarning: (current, next) =>
    `Este aparelho joga como ${current}. Ao vincular, passa a jogar como ${next}, que recebe os recordes daqui. Sem o código de recuperação de ${current}, esse perfil se perde.`,
  confirmLink: 'Vincular',
  linked: 'Este aparelho está vinculado, e seus recordes estão aqui.',
  linkedWithoutBests:
    'Este aparelho está vinculado. Ainda não foi possível buscar seus recordes, que virão em outra visita.',
  unknown:
    'O placar não reconhece este perfil agora. Ele pode ter sido excluído, ou o servidor pode estar com problemas. Nada foi removido daqui.',
  hidden:
    'Quem administra o placar ocultou este perfil, então as partidas dele não aparecem em nenhum ranking.',
  forget: 'Esquecer este perfil',
  askToForget: 'Esquecer este perfil?',
  forgetWarning:
    'Este aparelho descarta a chave, e você pode participar de novo. Se o perfil voltar, só o código de recuperação dará acesso a ele.',
  safariAdvice: 'Anote seu código de recuperação, que está na página Progresso.',
  delete: 'Excluir meu perfil',
  askToDelete: 'Excluir seu perfil?',
  deleteWarning: 'Seu apelido, posições, replays e recordes saem do placar para sempre.',
  confirmDelete: 'Excluir',
  deleted: 'Tudo sobre você foi apagado do placar.',
};

export const ranking: Catalogue['ranking'] = {
  standings: { ranked: 'No ranking', claimable: 'Participe', unranked: 'Sem ranking' },
  joinToClaim: 'Participe do ranking',
  joinAgain: 'Participe de novo do ranking',
  sending: 'Enviando seu resultado…',
  sent: 'Resultado enviado',
  sentToRoom: 'Resultado enviado à sala',
  nameAgain: 'Resultado guardado. Aperte Próxima pessoa e digite seu nome de novo',
  notTaken: 'Resultado recusado, mas guardado',
  waitingInPage: 'Falta enviar. Deixe a página aberta',
  notRanked: 'Fora do ranking',
  waiting: 'Resultado guardado para enviar depois',
  rank: (rank) => `Sua posição: ${rank}º`,
  roomGone: 'Um resultado não foi enviado porque a sala foi removida. Ele fica guardado neste aparelho.',
  refused: (why) => `O placar não aceitou um resultado. ${why} O resultado fica guardado neste aparelho.`,
};

export const room: Catalogue['room'] = {
  who: 'Quem vai jogar?',
  play: 'Jogar',
  isItStill: (name) => `Ainda é ${name}?`,
  yesItIs: (name) => `Sim, sou ${name}`,
  someoneElse: 'Não, sou outra pessoa',
  pickName: 'Quem vai jogar? Escolha seu nome.',
  typeListedName: 'Digite seu nome como seu professor ou professora escreve.',
  unnamed: 'Colega de turma',
  notListed: 'Meu nome não está aqui',
  everyoneSees:
    'Seu professor ou professora vê suas partidas. Os outros nesta sala veem seu recorde e talvez seu nome.',
  teacherSees: 'Seu professor ou professora vê suas partidas. Os outros não veem sua pontuação.',
  tooManyCodes:
    'Muitos códigos errados foram digitados aqui. Espere um minuto, ou use o link ou o código QR da turma.',
  nextPlayer: 'Próxima pessoa',
  askForNextPlayer: 'Sair da partida?',
  nextPlayerWarning: (name) => `${name} não terminou. A partida será perdida e não valerá pontos.`,
  openBoard: 'Ranking da sala',
  untitled: 'Esta sala',
  bests: 'Recorde de cada pessoa',
  nobodyYet: 'Ninguém terminou ainda.',
  rankingHidden: 'Esta sala não mostra o ranking.',
  forgotten: (name) =>
    `Esta sala não reconhece ${name} agora. Informe o nome de novo, e as partidas pendentes serão enviadas com ele.`,
};
