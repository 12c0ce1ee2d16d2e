<script lang="ts">
  import { photographOf } from './photographs';
</script>

<header>
  <img src={photographOf('masthead-0')} alt="" />
  <div>
    <h1>Tinwar</h1>
    <p>Toy soldiers, a table and a handful of dice.</p>
  </div>
  <img src={photographOf('masthead-1')} alt="" />
</header>

<style>
  header {
    display: flex;
    gap: 2vw;
    align-items: center;
    justify-content: center;
    padding: 2px 6px;
    border: 5px solid #b1814a;
    border-radius: 14px;
    background: radial-gradient(#35658f, #1d3d5e);
    box-shadow: inset 0 0 0 2px #69451f;
    text-align: center;
  }

  img {
    flex: 1 1 0;
    width: 0;
    max-width: min(11rem, 24dvh);
    aspect-ratio: 9 / 5;
  }

  h1 {
    color: var(--brass);
    font-size: clamp(1.9rem, min(6vw, 8dvh), 3.4rem);
    text-shadow: 0 0.06em 0 #12263b;
  }

  p {
    color: #fff;
  }

  @media (width < 700px), (height < 500px) {
    p {
      display: none;
    }
  }
</style>
