import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const pages: Translation<typeof en.pages> = {
  darkTheme: 'Cores escuras',
  needsScripts: 'Este jogo precisa de JavaScript.',
  embed: {
    noScripts: 'Esta página não deixa o jogo funcionar aqui.',
    link: 'Abrir o jogo',
    howToOpen: 'Se nada acontecer, abra esse link em uma nova aba.',
  },
  home: {
    title: 'Orbit Arcade: três joguinhos',
    description:
      'Spaceman, Wordfinder e PatternLight: três jogos grátis, com uma partida nova todo dia. Sem conta, sem anúncios, e funcionam sem internet.',
    heading: 'Jogos de hoje',
    code: 'Código',
    classes: 'Suas turmas',
    join: 'Entrar',
    invitation: 'Para professores e famílias',
    invitationText:
      'Transforme as palavras da semana em um jogo de ortografia. Jogue em casa, ou compartilhe com a turma e veja quem sabe cada palavra.',
    playground: 'Coloque um jogo no seu site',
    promise: 'Sem conta, anúncios nem rastreamento. Funciona sem internet.',
  },
  make: {
    description: 'Monte um jogo com as suas palavras e compartilhe por link, com a turma ou em um site.',
  },
  daily: {
    title: 'Jogos do dia',
    description:
      'Três partidas novas todo dia, um resultado para compartilhar e os dias anteriores para treinar.',
  },
  progress: {
    title: 'Seu progresso',
    description: 'Seus recordes, dias seguidos, gráficos e reprises, guardados no seu navegador.',
  },
  room: {
    title: 'Suas turmas',
    description: 'Passe para a turma as palavras da semana e veja quem precisa de você.',
  },
  pupil: { description: 'O que seu professor ou professora passou e o que você já fez.' },
  privacy: { description: 'O que o Orbit Arcade guarda, onde, por quanto tempo e quem pode ver.' },
  credits: {
    title: 'Créditos',
    description: 'A origem e as licenças das palavras, das fontes e do código do Orbit Arcade.',
    words:
      'As palavras em inglês vêm do SCOWL, de Kevin Atkinson e outros, com formas básicas do WordNet 3.0, da Universidade de Princeton. Os significados foram escritos por um modelo de IA. A ordem de familiaridade usa contagens de palavras do OpenSubtitles, por meio do OPUS e do zxcvbn-ts. O suplemento, os temas e as listas de palavras impróprias foram classificados por um modelo de IA.',
    otherWords:
      'As palavras em espanhol vêm do dicionário de Santiago Bosio e outros e da lista de palavras em espanhol do Debian. As palavras em francês vêm do dicionário de Olivier R. e outros. Os dois dicionários são usados sob a Mozilla Public License. A escolha das palavras mostradas foi feita por um modelo de IA.',
    translations:
      'As traduções do Orbit Arcade foram escritas por um modelo de IA. Correções são bem-vindas.',
    fonts:
      'As fontes são Nunito, Bungee Inline e Luckiest Guy, reduzidas às letras em uso, além de Orbitron e Andika. O Orbit Arcade em si está sob a licença MIT.',
    notices: 'Avisos sobre as palavras e as fontes',
    licences: 'Licenças das bibliotecas',
    course:
      'O curso de ortografia tem as palavras do currículo nacional da Inglaterra (do Department for Education, sob a Open Government Licence) e as de Edward W. Dolch. As frases foram escritas por um modelo de IA.',
  },
  scoreboard: { description: 'As melhores pontuações de cada jogo: de hoje, desta semana e de sempre.' },
};

export const home: Translation<typeof en.home> = {
  daily: 'Jogo de hoje',
  waiting: 'Não jogado hoje',
  started: 'Começado. Continue!',
  quit: '✓ Jogado hoje',
  done: '✓ Hoje: {score}',
  freePlayOf: 'Jogo livre: {game}',
  seeResult: 'Ver resultado',
};

export const privacy: Translation<typeof en.privacy> = {
  device: 'No seu aparelho',
  deviceKeeps:
    'Suas partidas, recordes, dias seguidos e ajustes ficam guardados neste navegador. Também ficam aqui suas listas de palavras, as cores e o endereço que você informou para um site, a lista da turma ou as palavras da semana que digitou e ainda não enviou, suas chaves do placar e das suas turmas, o nome, a chave e as tarefas da última criança que entrou em uma turma e os resultados que ainda serão enviados. Você pode apagar tudo na página Progresso. O link de um jogo leva as palavras e as jogadas depois do sinal #, uma parte que o navegador não envia a nenhum servidor.',
  noTracking: 'Não há cookies, anúncios nem medição de visitas, e nada é carregado de outros sites.',
  boards: 'Placares públicos',
  noBoards:
    'Este servidor não tem placares públicos. Só é possível participar como aluno em uma turma. Se ele já teve placares, guarda os dados de quem participou na época, sem mostrá-los, até que sejam excluídos.',
  visitors:
    'Enquanto você não participar, o placar não guarda nada sobre você. Seu navegador pede a ele números aleatórios para sortear as partidas, e eles não identificam ninguém.',
  members:
    'Se você participar, ele guarda seu apelido, quando você entrou, seus recordes e as jogadas e o horário de cada partida que vale para o placar, inclusive as que você terminou nas 24 horas antes de entrar. Qualquer pessoa pode ver seu apelido, suas pontuações no placar e as reprises delas. “Excluir meu perfil”, na página Progresso, remove tudo isso.',
  classes: 'Turmas',
  classesKeep:
    'Uma turma guarda seu nome, seus grupos e as tarefas passadas, com as palavras e as datas. De cada criança, guarda um nome, os grupos, o código do cartão e quando ela entrou. De cada partida, concluída ou não, guarda as jogadas, a pontuação, o que foi escrito para cada palavra e quando ela foi jogada.',
  classesShow:
    'Qualquer pessoa com o link de uma tarefa vê as palavras depois que ela começa e, se o professor ou a professora os mostrar, os recordes. Qualquer pessoa com o código ou o link da turma vê o nome dela e, a menos que o link tenha sido fechado, pode entrar como visitante e ver as tarefas. Os nomes dos alunos só aparecem enquanto o professor ou a professora deixa a porta aberta, por uma hora de cada vez. Um cartão dá acesso aos resultados daquela criança. O professor ou a professora e quem for seu auxiliar veem todos os nomes e todas as partidas.',
  classesRemove:
    'Só o professor ou a professora muda o nome de uma criança ou a remove, e move ou remove uma partida. Isso vale também para quem participa dos placares públicos e jogou em uma turma. O professor ou a professora pode exportar a turma inteira e excluí-la.',
  classesLast: 'A turma fica guardada até ser excluída.',
  classesEnd: {
    one: 'A tarefa é removida, com suas partidas, {count} dia depois de ser passada ou de começar. A turma é removida junto com sua última tarefa, com todos os seus alunos.',
    other:
      'A tarefa é removida, com suas partidas, {count} dias depois de ser passada ou de começar. A turma é removida junto com sua última tarefa, com todos os seus alunos.',
  },
  anyoneMakesClasses: 'Qualquer pessoa pode criar uma turma.',
  classesNeedPassword: 'Para criar uma turma, é preciso ter a senha.',
  server: 'O servidor',
  logs: 'O placar não pede e-mail. Ele não guarda endereços de rede, e seus registros não contêm nomes, chaves nem endereços. Quem hospeda este site pode manter seus próprios registros.',
  operator:
    'Quem administra o placar pode encontrar e apagar um perfil, um aluno, uma tarefa ou uma turma. Suas cópias de segurança contêm o que existia quando cada uma foi feita.',
  noScoreboard:
    'Este site não tem placar, então nada do que você joga é enviado a lugar algum. Quem o hospeda pode manter registros das visitas.',
  cannotAsk: '{why} Por isso, esta página não pode dizer o que ele guarda. Tente de novo mais tarde.',
  history:
    'Ele também guarda cada partida que você termina ou terminou em um aparelho conectado ao seu perfil, com as palavras e jogadas, e como foi cada jogo do dia. Nenhum outro jogador pode lê-las. Os membros de um clube em que você entrar veem seu apelido e seus jogos do dia das últimas duas semanas, com as reprises. “Excluir meu perfil” remove isso também.',
  children:
    'O nome e o ano escolar de uma criança, se você os informar para o treino de ortografia, também ficam neste navegador.',
  reviews:
    'Ela guarda os mesmos dados de cada revisão e registra se a criança usa peças de letras. Uma revisão é removida junto com a criança, ou no mesmo prazo que as tarefas.',
};
