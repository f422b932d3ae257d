import type { Catalogue } from '../catalogue.js';
import { dayCount } from './count.js';

export const privacy: Catalogue['privacy'] = {
  device: 'No seu aparelho',
  deviceKeeps:
    'Suas partidas, recordes, séries e ajustes ficam guardados neste navegador. Também ficam aqui suas listas de palavras, as cores e o endereço que você informou para um site, a última lista da turma que digitou, suas chaves do placar e das salas, o nome do aluno que está jogando em uma sala e os resultados que ainda serão enviados. Você pode apagar tudo na página Progresso. O link de um jogo leva as palavras e as jogadas depois do sinal #, uma parte que o navegador não envia a nenhum servidor.',
  noTracking: 'Não há cookies, anúncios nem análise de acessos, e nada é carregado de terceiros.',

  boards: 'Rankings públicos',
  noBoards:
    'Este servidor não tem rankings públicos. Só é possível participar como aluno em uma sala. Se ele já teve rankings, guarda os dados de quem participou na época, sem mostrá-los, até que sejam excluídos.',
  visitors:
    'Enquanto você não participar, o placar não guarda nada sobre você. Seu navegador pede a ele números aleatórios para sortear as partidas, e eles não identificam ninguém.',
  members:
    'Se você participar, ele guarda seu apelido, quando você entrou, seus recordes e as jogadas e o horário de cada partida do ranking, inclusive as que você terminou nas 24 horas antes de entrar. Qualquer pessoa pode ver seu apelido, suas pontuações no ranking e os replays delas. “Excluir meu perfil”, na página Progresso, remove tudo isso.',

  rooms: 'Salas',
  roomsKeep:
    'Uma sala guarda seu título e suas palavras, a lista da turma, se houver, o nome que cada aluno informa e quando o informou. De cada partida concluída, guarda a pontuação, as jogadas, o que foi escrito para cada palavra e quando ela foi jogada. De uma partida não concluída, guarda o que foi escrito até então.',
  roomsShow:
    'Qualquer pessoa com o link ou o código da sala vê as palavras e, se quem criou a sala mostrar o ranking, os recordes. Os nomes dos alunos só aparecem enquanto quem criou a sala deixa a porta aberta, por uma hora de cada vez. Quem criou a sala vê todos os nomes e todas as partidas e pode remover uma partida, um aluno ou a sala inteira.',
  roomsLast: 'A sala fica guardada até ser excluída.',
  roomsEnd: (days) => `A sala é removida, com tudo o que guarda, ${dayCount(days)} depois de criada.`,
  anyoneMakesRooms: 'Qualquer pessoa pode criar uma sala.',
  roomsNeedPassword: 'Para criar uma sala, é preciso ter a senha.',

  server: 'O servidor',
  logs: 'O placar não pede e-mail. Ele não guarda endereços de rede, e seus registros não contêm nomes, chaves nem endereços. Quem hospeda este site pode manter seus próprios registros.',
  operator:
    'Quem administra o placar pode encontrar e apagar um perfil, um aluno ou uma sala. Suas cópias de segurança contêm o que existia quando cada uma foi feita.',
  noScoreboard:
    'Este site não tem placar, então nada do que você joga é enviado a lugar algum. Quem o hospeda pode manter registros das visitas.',
  cannotAsk: (why) =>
    `${why} Por isso, esta página não pode dizer o que ele guarda. Tente de novo mais tarde.`,
};
