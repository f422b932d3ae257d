import type { Catalogue } from '../catalogue.js';
import { count } from './count.js';

export const privacy: Catalogue['privacy'] = {
  device: 'En tu dispositivo',
  deviceKeeps:
    'Tus partidas, récords, rachas y ajustes se guardan en este navegador. También tus listas de palabras, los colores y la dirección que indicaste para una web, la última lista de clase que escribiste, tus claves del marcador y de las salas, el nombre de quien está jugando en una sala y los resultados pendientes de envío. Puedes borrarlo todo en la página Progreso. El enlace a un juego lleva sus palabras y jugadas después del signo #, una parte que el navegador no envía a ningún servidor.',
  noTracking: 'No hay cookies, anuncios ni analítica, y no se carga nada de terceros.',

  boards: 'Clasificaciones públicas',
  noBoards:
    'Este servidor no tiene clasificaciones públicas. Nadie puede unirse, salvo como estudiante en una sala. Si antes las tuvo, conserva a quienes se unieron entonces, sin mostrarlos, hasta que se eliminen.',
  visitors:
    'Hasta que te unas, el marcador no guarda nada sobre ti. Tu navegador le pide números al azar para generar las partidas, y estos no identifican a nadie.',
  members:
    'Si te unes, guarda tu apodo, cuándo te uniste, tus récords, y las jugadas y la hora de cada partida clasificada, incluidas las que terminaste en las 24 horas antes de unirte. Cualquiera puede ver tu apodo, tus puntuaciones clasificadas y sus repeticiones. «Eliminar mi perfil», en la página Progreso, lo borra todo.',

  rooms: 'Salas',
  roomsKeep:
    'Una sala guarda su título y sus palabras, su lista de clase si la tiene, y el nombre que da cada estudiante y cuándo lo da. De cada partida terminada guarda la puntuación, las jugadas, lo que se escribió para cada palabra y cuándo se jugó. De una partida sin terminar guarda lo escrito hasta ese momento.',
  roomsShow:
    'Cualquiera que tenga el enlace o el código de la sala ve sus palabras y, si quien la creó muestra la clasificación, los récords. Solo ve los nombres de los estudiantes mientras quien la creó tiene la puerta abierta, una hora cada vez. Quien la creó ve todos los nombres y todas las partidas, y puede eliminar una partida, a un estudiante o la sala entera.',
  roomsLast: 'Una sala se conserva hasta que se elimina.',
  roomsEnd: (days) =>
    `Cada sala se elimina, con todo lo que guarda, ${count(days, 'día', 'días')} después de crearse.`,
  anyoneMakesRooms: 'Cualquiera puede crear una sala.',
  roomsNeedPassword: 'Para crear una sala hace falta una contraseña.',

  server: 'El servidor',
  logs: 'El marcador no pide ninguna dirección de correo. No guarda direcciones de red, y sus registros no contienen nombres, claves ni direcciones. Quien aloja este sitio puede llevar sus propios registros.',
  operator:
    'Quien administra el marcador puede buscar y borrar un perfil, a un estudiante o una sala. Sus copias de seguridad conservan lo que había cuando se hizo cada una.',
  noScoreboard:
    'Este sitio no tiene marcador, así que nada de lo que juegas se envía a ninguna parte. Quien lo aloja puede llevar un registro de visitas.',
  cannotAsk: (why) => `${why} Por eso, esta página no puede decir qué guarda. Inténtalo más tarde.`,
};
