<script>
  import { onMount } from 'svelte';
  import { PLACE_HOLDER, propsForMarkup } from '../dist/frameworks/before-mount.js';

  let { tag, game, element = $bindable(), children, ...props } = $props();
  let isMounted = $state(false);
  onMount(() => void (isMounted = true));

  const styleOf = (styles) => Object.entries(styles).map((style) => style.join(':')).join(';');
</script>

<svelte:element this={tag} bind:this={element} {...isMounted ? props : propsForMarkup(game, props)}>
  {#if isMounted}
    {@render children?.()}
  {:else}
    <span style={styleOf(PLACE_HOLDER.outer)}><span style={styleOf(PLACE_HOLDER.inner)}></span></span>
  {/if}
</svelte:element>
