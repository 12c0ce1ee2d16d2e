// The static site: the same page, with the engine started before it and the site's notices over it.

import '../browserCheck';
import './start.svelte';
import '../main';
import { mount } from 'svelte';
import SiteNotices from './SiteNotices.svelte';

mount(SiteNotices, { target: document.body });
