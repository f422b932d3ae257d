<script>
  import { SpacemanGame } from '../dist/games/spaceman/index.js';
  import Game from './Game.svelte';

  let { element = $bindable(), ...props } = $props();
</script>

<Game tag="spaceman-game" game={SpacemanGame} bind:element {...props} />
