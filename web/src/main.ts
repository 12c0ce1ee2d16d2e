import { mount } from 'svelte';
import { refusalOf } from './api/client';
import { greet } from './api/device.svelte';
import { takeKey } from './api/key';
import './app.css';
import App from './App.svelte';
import Trouble from './screens/together/Trouble.svelte';
import { guardAgainstDoubleTaps } from './widgets/doubleTap';

guardAgainstDoubleTaps();
takeKey();
addEventListener('hashchange', () => takeKey() && location.reload());

greet().then(
  () => mount(App, { target: document.body }),
  (error) => mount(Trouble, { target: document.body, props: { text: refusalOf(error).text } }),
);
