<h1>Tinwar</h1>
