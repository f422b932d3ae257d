<script>
  import { WordfinderGame } from '../dist/games/wordfinder/index.js';
  import Game from './Game.svelte';

  let { element = $bindable(), ...props } = $props();
</script>

<Game tag="wordfinder-game" game={WordfinderGame} bind:element {...props} />
