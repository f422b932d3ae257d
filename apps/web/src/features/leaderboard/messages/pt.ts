import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const board: Translation<typeof en.board> = {
  title: 'Placar',
  mode: 'Modo',
  ownRank: 'Você está em {rank}º lugar aqui. {scoreName}: {score}',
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
  notRanked: 'Fora do ranking',
  game: 'Jogo',
  counts: 'Vale para o placar',
  chooseName: 'Escolha um nome para ver a partida.',
  invitation: 'Coloque seu nome aqui',
  addYourScore: 'Adicione sua pontuação',
};

export const account: Translation<typeof en.account> = {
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
  linkWarning:
    'Os recordes deste aparelho serão compartilhados com {name}, e suas partidas no ranking vão contar para esse perfil.',
  switchWarning:
    'Este aparelho joga como {current}. Ao vincular, passa a jogar como {next}, que recebe os recordes daqui. Sem o código de recuperação de {current}, esse perfil se perde.',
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
