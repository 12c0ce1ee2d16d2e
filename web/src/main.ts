// First, since the other modules use what it checks for as soon as they are loaded.
import './browserCheck';
import { mount } from 'svelte';
import { greet } from './api/device.svelte';
import { takeKey } from './api/key';
import './app.css';
import LoadFailure from './loaders/LoadFailure.svelte';
import Root from './Root.svelte';
import { guardAgainstDoubleTaps } from './widgets/doubleTap';

guardAgainstDoubleTaps();
takeKey();
addEventListener('hashchange', () => takeKey() && location.reload());

greet().then(
  () => mount(Root, { target: document.body }),
  (error) => mount(LoadFailure, { target: document.body, props: { error } }),
);
